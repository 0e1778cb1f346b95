package goldenrun;

import java.io.*;

/** Stands in for java.io.Console, which a program has only at a terminal. */
public final class Console implements Flushable {
  public static Console console() {
    return new Console();
  }

  public Console printf(String format, Object... args) {
    System.out.printf(format, args);
    return this;
  }

  public Console format(String format, Object... args) {
    return printf(format, args);
  }

  public String readLine(String format, Object... args) {
    return printf(format, args).readLine();
  }

  /** Byte by byte, so that it takes nothing that is meant for a Scanner. */
  public String readLine() {
    try {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      int next;
      while ((next = System.in.read()) >= 0 && next != '\n') line.write(next);
      return next < 0 && line.size() == 0 ? null : line.toString("UTF-8").replace("\r", "");
    } catch (IOException error) {
      throw new IOError(error);
    }
  }

  public char[] readPassword(String format, Object... args) {
    return printf(format, args).readPassword();
  }

  public char[] readPassword() {
    String line = readLine();
    return line == null ? null : line.toCharArray();
  }

  public PrintWriter writer() {
    return new PrintWriter(new OutputStreamWriter(System.out) {
      @Override
      public void write(String text, int offset, int length) {
        System.out.print(text.substring(offset, offset + length));
      }
    }, true);
  }

  public Reader reader() {
    return new InputStreamReader(System.in);
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {
    System.out.flush();
  }
}
