package goldenrun;

import java.io.*;
import java.util.*;
import java.util.concurrent.ArrayBlockingQueue;

/**
 * Runs one solution's main method again and again, each time as if in a new JVM. Only code that
 * can-run-warm.ts accepts comes here. There are no lambdas, since the first one costs a JVM 20 ms.
 *
 * <p>Frames in: N (a name) and C (its class), R (run: where the seed's stream starts, or nothing, and
 * then the arguments, each ending in NUL), I (input; empty at its end). Frames out: O and E (output),
 * W (waiting for input), D (a letter that tells how the seed was used), X (exit code, reusable).
 */
public final class WarmHost {
  private static final int FLUSH_BYTES = 8192;
  private static final int FLUSH_MILLISECONDS = 50;
  private static final int MOST_STOPPED_THREADS = 50;
  private static final int MOST_KEPT_BYTES = 6 << 20;

  private static final DataInputStream in = new DataInputStream(System.in);
  private static final DataOutputStream out =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 4 * FLUSH_BYTES));
  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final ArrayBlockingQueue<Integer> exitCode = new ArrayBlockingQueue<>(1);
  private static final Sink stdout = new Sink('O');
  private static final Sink stderr = new Sink('E');
  private static volatile int stoppedThreads;
  private static volatile boolean damaged;

  public static void main(String[] args) throws Exception {
    Locale locale = Locale.getDefault();
    String name = null;
    for (int kind = in.read(); kind >= 0; kind = in.read()) {
      byte[] payload = readPayload();
      if (kind == 'N') name = new String(payload, "UTF-8");
      if (kind == 'C') classes.put(name, payload);
      if (kind == 'R') {
        Locale.setDefault(locale);
        String[] words = new String(payload, "UTF-8").split("\0", -1);
        Start.stream = words[0].isEmpty() ? null : new ToldDraws(words[0]);
        Start.taken = 0;
        runCase(args[0], Arrays.copyOfRange(words, 1, words.length - 1));
      }
    }
  }

  /** Stands in for System.exit. Throwing would run catch and finally blocks, so the thread just stops. */
  public static void exit(int code) {
    stoppedThreads++;
    exitCode.add(code);
    while (true) java.util.concurrent.locks.LockSupport.park();
  }

  private static void runCase(String mainClass, String[] args) throws Exception {
    System.setIn(new BufferedInputStream(new Keyboard()));
    System.setOut(stdout.open());
    System.setErr(stderr.open());
    Thread thread = new MainThread(mainClass, args);
    thread.setDaemon(true);
    thread.start();

    Integer code;
    while ((code = exitCode.poll(FLUSH_MILLISECONDS, java.util.concurrent.TimeUnit.MILLISECONDS)) == null) {
      flush();
    }
    boolean reusable = !damaged && stoppedThreads < MOST_STOPPED_THREADS && (stoppedThreads == 0 || isHeapClear());
    tell('X', new byte[] {code.byteValue(), (byte) (reusable ? 1 : 0)});
  }

  /** A stopped thread keeps its case's memory, which must not count against a later case. */
  private static boolean isHeapClear() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() > MOST_KEPT_BYTES) System.gc();
    return runtime.totalMemory() - runtime.freeMemory() <= MOST_KEPT_BYTES;
  }

  private static byte[] readPayload() throws IOException {
    byte[] payload = new byte[in.readInt()];
    in.readFully(payload);
    return payload;
  }

  private static synchronized void tell(char kind, byte[] payload) throws IOException {
    stdout.send();
    stderr.send();
    out.write(kind);
    out.writeInt(payload.length);
    out.write(payload);
    out.flush();
  }

  private static synchronized void flush() throws IOException {
    stdout.send();
    stderr.send();
    out.flush();
  }

  private static final class MainThread extends Thread {
    private final String mainClass;
    private final String[] args;

    MainThread(String mainClass, String[] args) {
      super("main");
      this.mainClass = mainClass;
      this.args = args;
    }

    @Override
    public void run() {
      int code = 1;
      try {
        Start.run(mainClass, new FreshLoader(), args);
        code = 0;
      } catch (Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
          damaged |= cause instanceof VirtualMachineError;
        }
        System.err.print("Exception in thread \"main\" ");
        error.printStackTrace();
      } finally {
        exitCode.add(code);
      }
    }
  }

  /** Defines the solution's classes anew, so that static fields start afresh. */
  private static final class FreshLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static final class ToldDraws extends Draws {
    ToldDraws(String start) {
      super(start);
    }

    @Override
    void announce(char kind) throws IOException {
      tell('D', new byte[] {(byte) kind});
    }
  }

  private static final class Keyboard extends InputStream {
    private ByteArrayInputStream typed = new ByteArrayInputStream(new byte[0]);

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (typed.available() == 0) {
        tell('W', new byte[0]);
        in.read();
        typed = new ByteArrayInputStream(readPayload());
        Start.taken += typed.available();
      }
      return typed.read(into, offset, length);
    }
  }

  /** Gathers output, so that a frame carries a whole turn rather than one print. */
  private static final class Sink extends OutputStream {
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final char kind;

    Sink(char kind) {
      this.kind = kind;
    }

    PrintStream open() throws IOException {
      return new PrintStream(new BufferedOutputStream(this), true, "UTF-8");
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      synchronized (WarmHost.class) {
        // The two streams stay in the order in which they were written.
        (this == stdout ? stderr : stdout).send();
        pending.write(bytes, offset, length);
        if (pending.size() >= FLUSH_BYTES) WarmHost.flush();
      }
    }

    void send() throws IOException {
      if (pending.size() == 0) return;
      out.write(kind);
      out.writeInt(pending.size());
      pending.writeTo(out);
      pending.reset();
    }
  }
}
