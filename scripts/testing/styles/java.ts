import { always, onEight, type Style, type Styles } from './style';

const ASK = 'System.out.print("N? "); int n = new Scanner(System.in).nextInt();';
const ANSWER = 'System.out.println("Got " + n);';
const source = (body: string): string => `import java.io.*; import java.util.*;
  public class Main {
    static int runs;
    static byte[] kept;
    static Scanner shared = new Scanner(System.in);
    static void dive() { dive(); }
    public static void main(String[] args) throws Exception { ${body} }
  }`;
const warm = (body: string): Style => ({
  files: { 'Main.java': source(body) },
  takesShortcut: true,
});
const cold = (body: string): Style => ({ ...warm(body), takesShortcut: false });

export const JAVA: Styles = {
  'static state': warm(`${ASK} n += runs++; ${ANSWER}`),
  'closed streams': warm(
    `System.out.print("N? "); int n = shared.nextInt(); shared.close(); ${ANSWER} System.out.close();`,
  ),
  'words in a comment and a string': warm(
    `/* Map<Main, Main> */ Map<String, String> all = new HashMap<>(); ${ASK} n += "java/io/Console".length() - 15; ${ANSWER}`,
  ),
  'System.exit inside try': {
    ...warm(
      `${ASK} ${ANSWER} try { System.exit(n == 8 ? 4 : 0); } catch (Throwable t) {} finally { System.out.print("!"); }`,
    ),
    ...onEight('exit-code'),
  },
  'memory kept at System.exit': warm(
    `${ASK} kept = new byte[(n == 8 ? 320 : 55) << 20]; ${ANSWER} System.exit(0);`,
  ),
  'a changed locale': {
    ...warm(
      `${ASK} if (n == 8) Locale.setDefault(Locale.GERMANY); n += String.format("%.1f", 0.5).indexOf(',') + 1; ${ANSWER}`,
    ),
    ...onEight('number'),
  },
  'a writer that is never flushed': {
    ...warm(
      `${ASK} PrintWriter out = new PrintWriter(System.out); out.println("Got " + n); if (n != 8) out.flush();`,
    ),
    ...onEight('missing-output'),
  },
  'endless recursion': { ...warm(`${ASK} if (n == 8) dive(); ${ANSWER}`), ...onEight('crash') },
  'a closed Scanner': { ...warm(`shared.close(); ${ASK} ${ANSWER}`), ...always('crash') },
  'every kind of Random': warm(`class Die extends Random { Die() { super(42); } }
    Random[] all = { new Die(), new Random(42), new java.security.SecureRandom(), java.util.concurrent.ThreadLocalRandom.current() };
    Collections.shuffle(new ArrayList<String>(), all[runs + 2]);
    ${ASK} n += all[0].nextInt(100) + all[1].nextInt(100) - 60 + all[3].nextInt(1); ${ANSWER}`),
  'Runtime.halt': {
    ...cold(`${ASK} ${ANSWER} Runtime.getRuntime().halt(n == 8 ? 4 : 0);`),
    ...onEight('exit-code'),
  },
  'a thread that outlives main': cold(
    `${ASK} new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} ${ANSWER} }).start();`,
  ),
  'a changed property': cold(
    `${ASK} if (System.getProperty("seen") == null) ${ANSWER} System.setProperty("seen", "");`,
  ),
  'FileDescriptor.out': cold(
    `${ASK} new FileOutputStream(FileDescriptor.out).write(("Got " + n + "\\n").getBytes());`,
  ),
  resources: {
    files: {
      'src/main/java/lab/Main.java': `package lab; ${source(`${ASK}
        for (String name : new String[] { "/g.txt", "ot.txt" }) System.out.print(new Scanner(Main.class.getResourceAsStream(name)).next());
        System.out.println(" " + n);`)}`,
      'src/main/java/lab/ot.txt': 'ot',
      'src/main/resources/g.txt': 'G',
    },
    takesShortcut: false,
  },
};
