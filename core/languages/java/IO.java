package goldenrun;

/** Stands in for Java 25's java.lang.IO. It is compiled with a solution that needs it. */
public final class IO {
  public static void print(Object value) {
    System.out.print(value);
  }

  public static void println(Object value) {
    System.out.println(value);
  }

  public static void println() {
    System.out.println();
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }

  public static String readln() {
    return System.console().readLine();
  }
}
