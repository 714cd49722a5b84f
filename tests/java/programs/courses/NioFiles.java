// jdk: 8
import java.io.BufferedWriter;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/** A tree of files, made and removed. */
public class NioFiles {
    public static void main(String[] args) throws Exception {
        Path d = Files.createTempDirectory("d");
        Path p = d.resolve("a.txt");
        Files.write(p, Arrays.asList("x", "y"));
        try (BufferedWriter w = Files.newBufferedWriter(p, StandardOpenOption.APPEND)) {
            w.write("z");
        }
        Files.copy(p, d.resolve("b.txt"), StandardCopyOption.REPLACE_EXISTING);
        try (Stream<String> s = Files.lines(p)) {
            System.out.println(s.count());
        }
        Files.walk(d)
                .sorted(Comparator.reverseOrder())
                .map(Path::toFile)
                .forEach(java.io.File::delete);
        System.out.println(Files.exists(d));
    }
}
