/** Says which Java this is. A JVM cannot start without threads, so it starts none of its own. */
public class Machine {
    public static void main(String[] args) {
        System.out.println("Java " + Runtime.version().toString().split("\\+")[0]);
    }
}
