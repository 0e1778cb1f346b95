import java.io.*;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/**
 * Compiles one solution after another, in memory, speaking the frames of compile-server.ts. Each
 * result is the name of a source, NUL, and a class.
 */
public class CompileServer {
  // Joining strings inline spares each run the set-up of invokedynamic. It stays even under --fresh,
  // since that set-up shifts the hash codes of objects, which stored goldens may show.
  static final List<String> OPTIONS =
      Arrays.asList("-proc:none", "-g", "-Xmaxerrs", "5", "-XDstringConcat=inline");
  static final List<String> QUIET = Arrays.asList("-nowarn", "-Xlint:none");
  static final String MODULE_MARK = "/*goldenrun module ";
  static final DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));

  public static void main(String[] args) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager jdk = fileManager(compiler);
    send('R', new byte[0]);
    out.flush();

    DataInputStream in = new DataInputStream(System.in);
    List<Source> sources = new ArrayList<>();
    List<String> flags = new ArrayList<>();
    for (int kind = in.read(); kind >= 0; kind = in.read()) {
      byte[] payload = new byte[in.readInt()];
      in.readFully(payload);
      if (kind == 'S') {
        String[] parts = new String(payload, "UTF-8").split("\0", 2);
        sources.add(new Source(parts[0], importModules(parts[1])));
      } else if (kind == 'F') {
        flags.add(new String(payload, "UTF-8"));
      } else {
        boolean hasCourseFlags = !flags.isEmpty();
        if (!hasCourseFlags) flags.addAll(QUIET);
        flags.addAll(0, OPTIONS);
        try {
          // A flag such as --release changes the file manager that it is given.
          compile(compiler, hasCourseFlags ? fileManager(compiler) : jdk, sources, flags);
        } catch (IllegalArgumentException wrongFlag) {
          send('U', wrongFlag.getMessage().getBytes("UTF-8"));
        }
        out.flush();
        sources.clear();
        flags.clear();
      }
    }
  }

  /** Does what `import module` does in Java 25, wherever compact-source.ts has left a mark. */
  static String importModules(String text) {
    int start = text.indexOf(MODULE_MARK);
    int end = text.indexOf("*/", start);
    if (start < 0 || end < 0) return text;
    String name = text.substring(start + MODULE_MARK.length(), end);
    StringBuilder result = new StringBuilder(text.substring(0, start));
    Optional<Module> module = ModuleLayer.boot().findModule(name);
    if (module.isPresent()) {
      for (ModuleDescriptor.Exports each : new TreeSet<>(module.get().getDescriptor().exports())) {
        if (!each.isQualified()) result.append("import ").append(each.source()).append(".*;");
      }
    }
    return result.append(importModules(text.substring(end + 2))).toString();
  }

  static JavaFileManager fileManager(JavaCompiler compiler) throws IOException {
    StandardJavaFileManager jdk = compiler.getStandardFileManager(null, null, null);
    List<File> jars = new ArrayList<>();
    for (String jar : System.getProperty("goldenrun.jars").split(File.pathSeparator)) {
      if (!jar.isEmpty()) jars.add(new File(jar));
    }
    jdk.setLocation(StandardLocation.CLASS_PATH, jars);
    // A textbook's jar may hold its sources too.
    jdk.setLocation(StandardLocation.SOURCE_PATH, new ArrayList<File>());
    return jdk;
  }

  static void compile(JavaCompiler compiler, JavaFileManager jdk, List<Source> sources, List<String> flags) throws IOException {
    List<ByteArrayOutputStream> classes = new ArrayList<>();
    JavaFileManager inMemory =
        new ForwardingJavaFileManager<JavaFileManager>(jdk) {
          @Override
          public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject source)
              throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            bytes.write(source.getName().concat("\0").getBytes("UTF-8"));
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
    if (compiler.getTask(messages, inMemory, null, flags, null, sources).call()) {
      for (ByteArrayOutputStream bytes : classes) send('C', bytes.toByteArray());
      send('Y', new byte[0]);
    } else {
      send('N', messages.toString().getBytes("UTF-8"));
    }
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

    /** As with `java File.java`, a public class need not have its file's name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
