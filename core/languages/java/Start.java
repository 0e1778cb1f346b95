package goldenrun;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Starts a solution where plain `java` will not do. It takes any form of main, on any JDK, and makes
 * the announcements of process/announcements.ts. There are no lambdas, since the first costs 20 ms.
 */
public final class Start {
  private static final OutputStream REPORT = new FileOutputStream(FileDescriptor.out);

  /** Null in a case with no seed. */
  static volatile Draws stream;
  /** The bytes of input that this case has taken. */
  static volatile long taken;

  public static void main(String[] args) throws Throwable {
    String start = System.getenv("GOLDENRUN_STREAM");
    if (start != null) stream = new AnnouncedDraws(start);
    if (start != null || System.getenv("GOLDENRUN_TURNS") != null) System.setIn(new BufferedInputStream(new Keyboard()));
    if (Boolean.getBoolean("goldenrun.order")) fixOrderOfSets();
    run(args[0], Start.class.getClassLoader(), Arrays.copyOfRange(args, 1, args.length));
  }

  /** Throws what the program throws, without the frames of this host. */
  static void run(String name, ClassLoader loader, String[] args) throws Throwable {
    try {
      Class<?> type = Class.forName(name, true, loader);
      Method main = mainOf(type);
      main.setAccessible(true);
      Object self = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        self = constructor.newInstance();
      }
      main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    } catch (Throwable thrown) {
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      for (Throwable cause = error; cause != null; cause = cause.getCause()) {
        StackTraceElement[] frames = cause.getStackTrace();
        int end = frames.length;
        while (end > 0 && (frames[end - 1].getModuleName() != null || frames[end - 1].getClassName().startsWith("goldenrun."))) {
          end--;
        }
        cause.setStackTrace(Arrays.copyOf(frames, end));
      }
      throw error;
    }
  }

  private static Method mainOf(Class<?> type) throws NoSuchMethodException {
    try {
      return type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException absent) {
      return type.getDeclaredMethod("main");
    }
  }

  /** Set.of and Map.of shuffle their order anew in every JVM. */
  private static void fixOrderOfSets() {
    try {
      Set.of(1, 2, 3).iterator().next();
      Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
      Object unsafe = type.getMethod("getUnsafe").invoke(null);
      for (Field field : Class.forName("java.util.ImmutableCollections").getDeclaredFields()) {
        if (!field.getName().matches("SALT|SALT32L|REVERSE")) continue;
        Class<?> kind = field.getType();
        String put = kind == long.class ? "putLong" : kind == int.class ? "putInt" : "putBoolean";
        type.getMethod(put, Object.class, long.class, kind).invoke(
            unsafe,
            type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field),
            type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field),
            kind == boolean.class ? (Object) false : (Object) 0);
      }
    } catch (ReflectiveOperationException | RuntimeException unknownJdk) {
      // The order stays as the JVM chose it.
    }
  }

  private static void announce(char kind) throws IOException {
    REPORT.write(("\0goldenrun" + kind + taken + ";").getBytes("UTF-8"));
  }

  private static final class AnnouncedDraws extends Draws {
    AnnouncedDraws(String start) {
      super(start);
    }

    @Override
    void announce(char kind) throws IOException {
      Start.announce(kind);
    }
  }

  private static final class Keyboard extends FilterInputStream {
    Keyboard() {
      super(new FileInputStream(FileDescriptor.in));
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      announce(Thread.activeCount() > 1 ? 'r' : 'w');
      int size = in.read(into, offset, length);
      taken += Math.max(size, 0);
      return size;
    }
  }
}
