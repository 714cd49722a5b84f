import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/**
 * Does many jobs in one JVM: `Judge compile|link FILE`. It runs on JDK 8 and later.
 *
 * A job in the file, and its answer on the standard output, are each a count and that many entries.
 * An entry is a name and some bytes, each after its length. An answer's entry is a class, an error
 * named "!LINE", or "?" for a failure of javac itself.
 */
public class Judge {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, UTF_8);

    public static void main(String[] args) throws IOException {
        FILES.setLocation(StandardLocation.CLASS_PATH, Collections.emptyList());
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(args[1])));
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out))) {
            while (in.available() > 0) {
                Map<String, byte[]> job = new LinkedHashMap<>();
                for (int n = in.readInt(); n > 0; n--) job.put(new String(read(in), UTF_8), read(in));
                Map<String, byte[]> answer = args[0].equals("link") ? link(job) : compile(job);
                out.writeInt(answer.size());
                for (Map.Entry<String, byte[]> entry : answer.entrySet()) {
                    write(out, entry.getKey().getBytes(UTF_8));
                    write(out, entry.getValue());
                }
            }
        }
    }

    static Map<String, byte[]> compile(Map<String, byte[]> sources) {
        Map<String, byte[]> answer = new LinkedHashMap<>();
        List<JavaFileObject> files = new ArrayList<>();
        sources.forEach((name, text) -> files.add(source(name, new String(text, UTF_8))));
        DiagnosticListener<JavaFileObject> listener = problem -> {
            if (problem.getKind() == Diagnostic.Kind.ERROR) {
                answer.putIfAbsent("!" + problem.getLineNumber(), problem.getCode().getBytes(UTF_8));
            }
        };
        List<String> options = Arrays.asList("-g", "-proc:none", "-nowarn");
        JavaCompiler.CompilationTask task = JAVAC.getTask(new StringWriter(), into(answer), listener, options, null, files);
        try {
            // All the way, since javac finds some mistakes only as it lowers and generates.
            if (!task.call() && answer.keySet().stream().noneMatch(name -> name.startsWith("!"))) throw new Error("javac gave up");
        } catch (Throwable crash) {
            answer.put("?", crash.toString().getBytes(UTF_8));
        }
        return answer;
    }

    static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(new File("/" + name).toURI(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoresErrors) { return text; }

            /** Heaplab lets a public class be in a file of any name. */
            @Override public boolean isNameCompatible(String simpleName, Kind kind) { return !simpleName.endsWith("-info"); }
        };
    }

    static JavaFileManager into(Map<String, byte[]> classes) {
        return new ForwardingJavaFileManager<JavaFileManager>(FILES) {
            @Override public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override public void close() { classes.put(name.replace('.', '/'), toByteArray()); }
                        };
                    }
                };
            }
        };
    }

    static Map<String, byte[]> link(Map<String, byte[]> classes) {
        // The parent sees all of the JDK, java.sql too, but not the judge.
        ClassLoader loader = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name.replace('.', '/'));
                if (bytes == null) throw new ClassNotFoundException(name);
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        for (String name : classes.keySet()) {
            try {
                // Asking for its methods links and verifies a class, and runs none of its code.
                Class.forName(name.replace('/', '.'), false, loader).getDeclaredMethods();
            } catch (LinkageError | ClassNotFoundException failure) {
                return Collections.singletonMap(name, failure.toString().getBytes(UTF_8));
            }
        }
        return Collections.emptyMap();
    }

    static byte[] read(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
