// jdk: 8
import java.nio.file.*;

/** The parts of a path. */
public class PathParts {
    public static void main(String[] args) throws Exception {
        Path p = Paths.get("/a/b/c.txt");
        System.out.println(p.getRoot() + " " + p.getName(0) + " " + p.subpath(0, 2) + " "
                + p.startsWith("/a") + " " + p.resolveSibling("d"));
        for (Path e : p) System.out.println(e);
    }
}
