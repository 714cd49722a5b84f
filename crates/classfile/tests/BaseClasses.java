import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.stream.Stream;

/** Prints the path and the bytes of each base class of this JDK, each after its length. */
public class BaseClasses {
    public static void main(String[] args) throws IOException {
        Path jar = Paths.get(System.getProperty("java.home"), "lib", "rt.jar");
        Path root = Files.exists(jar)
                ? FileSystems.newFileSystem(jar, (ClassLoader) null).getPath("/")
                : FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
        try (Stream<Path> paths = Files.walk(root);
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out))) {
            for (Path path : (Iterable<Path>) paths::iterator) {
                if (path.toString().endsWith(".class")) {
                    write(out, path.toString().getBytes("UTF-8"));
                    write(out, Files.readAllBytes(path));
                }
            }
        }
    }

    static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
