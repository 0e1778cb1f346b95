package goldenrun;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Starts a solution where plain `java` will not do. It takes any form of main, on any JDK, and makes
 * the announcements of process/announcements.ts. There are no lambdas, since the first costs 20 ms.
 */
public final class Start {
  public static void main(String[] args) throws Throwable {
    if (System.getenv("GOLDENRUN_TURNS") != null) System.setIn(new BufferedInputStream(new Keyboard()));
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

  private static final class Keyboard extends FilterInputStream {
    private final OutputStream report = new FileOutputStream(FileDescriptor.out);
    private long taken;

    Keyboard() {
      super(new FileInputStream(FileDescriptor.in));
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      String kind = Thread.activeCount() > 1 ? "r" : "w";
      report.write(("\0goldenrun" + kind + taken + ";").getBytes("UTF-8"));
      int size = in.read(into, offset, length);
      taken += Math.max(size, 0);
      return size;
    }
  }
}
