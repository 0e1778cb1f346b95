import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/**
 * Compiles one solution after another, in memory. Frames in: S (name, NUL, text) for each source,
 * then G. Frames out: R once ready; C (name, NUL, source, NUL, bytes) for each class and then Y, or
 * N (the messages).
 */
public class CompileServer {
  // Inline concatenation spares each run the costly set-up of invokedynamic.
  static final List<String> OPTIONS =
      Arrays.asList("-proc:none", "-g", "-nowarn", "-Xlint:none", "-Xmaxerrs", "5", "-XDstringConcat=inline");
  static final DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));

  public static void main(String[] args) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager jdk = compiler.getStandardFileManager(null, null, null);
    jdk.setLocation(StandardLocation.CLASS_PATH, new ArrayList<File>());
    send('R', new byte[0]);
    out.flush();

    DataInputStream in = new DataInputStream(System.in);
    List<Source> sources = new ArrayList<>();
    for (int kind = in.read(); kind >= 0; kind = in.read()) {
      byte[] payload = new byte[in.readInt()];
      in.readFully(payload);
      if (kind == 'S') {
        String[] parts = new String(payload, "UTF-8").split("\0", 2);
        sources.add(new Source(parts[0], parts[1]));
      } else {
        compile(compiler, jdk, sources);
        sources.clear();
      }
    }
  }

  static void compile(JavaCompiler compiler, JavaFileManager jdk, List<Source> sources) throws IOException {
    List<ByteArrayOutputStream> classes = new ArrayList<>();
    JavaFileManager inMemory =
        new ForwardingJavaFileManager<JavaFileManager>(jdk) {
          @Override
          public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject source)
              throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            bytes.write(String.join("\0", name, source.getName(), "").getBytes("UTF-8"));
            classes.add(bytes);
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return bytes;
              }
            };
          }
        };
    StringWriter messages = new StringWriter();
    if (compiler.getTask(messages, inMemory, null, OPTIONS, null, sources).call()) {
      for (ByteArrayOutputStream bytes : classes) send('C', bytes.toByteArray());
      send('Y', new byte[0]);
    } else {
      send('N', messages.toString().getBytes("UTF-8"));
    }
    out.flush();
  }

  static void send(char kind, byte[] payload) throws IOException {
    out.write(kind);
    out.writeInt(payload.length);
    out.write(payload);
  }

  static class Source extends SimpleJavaFileObject {
    final String name;
    final String text;

    Source(String name, String text) throws Exception {
      super(new URI("memory", null, "/".concat(name), null), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
