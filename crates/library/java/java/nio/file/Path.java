package java.nio.file;

import heaplab.Since;
import java.io.File;
import java.net.URI;

/** The name of a file. */
public interface Path extends Comparable<Path>, Iterable<Path> {
    File toFile();

    @Since(11) static Path of(String first, String... more) { return Paths.get(first, more); }
    @Since(11) static Path of(URI uri) { return Paths.get(uri); }

    boolean isAbsolute();
    Path getFileName();
    Path getParent();
    Path resolve(String other);
    Path resolve(Path other);
    @Since(22) default Path resolve(String first, String... more) {
        return resolve(Paths.get(first, more));
    }
    @Since(22) default Path resolve(Path first, Path... more) {
        Path path = resolve(first);
        for (Path next : more) path = path.resolve(next);
        return path;
    }
    Path normalize();
    Path relativize(Path other);
    Path toAbsolutePath();
    URI toUri();
    int compareTo(Path other);

    Path getRoot();
    boolean startsWith(String other);
    boolean startsWith(Path other);
    int getNameCount();
    Path getName(int index);
    Path subpath(int begin, int end);
    Path resolveSibling(String other);
    Path resolveSibling(Path other);
}
