package java.nio.file;

import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** Makes paths. */
public final class Paths {
    private Paths() {}

    public static Path get(URI uri) { return get(uri.getPath()); }

    public static Path get(String first, String... more) {
        for (String name : more) first = first.isEmpty() ? name : first + "/" + name;
        return new FilePath(new File(first));
    }

    private static final class FilePath implements Path {
        private final File file;

        FilePath(File file) { this.file = file; }

        public File toFile() { return file; }
        public boolean isAbsolute() { return file.isAbsolute(); }
        public Path getFileName() { return toString().equals("/") ? null : get(file.getName()); }
        public Path getParent() { return file.getParent() == null ? null : get(file.getParent()); }
        public Path resolve(String other) {
            return other.startsWith("/") ? get(other) : get(toString(), other);
        }
        public Path resolve(Path other) { return resolve(other.toString()); }
        public Path toAbsolutePath() { return get(file.getAbsolutePath()); }
        public URI toUri() { return URI.create("file://" + file.toURI().getPath()); }
        public int compareTo(Path other) { return file.compareTo(other.toFile()); }
        public boolean equals(Object other) {
            return other instanceof Path && compareTo((Path) other) == 0;
        }
        public int hashCode() { return file.hashCode(); }
        public String toString() { return file.getPath(); }

        private List<String> names() {
            if (toString().equals("/")) return Collections.emptyList();
            return Arrays.asList(toString().substring(isAbsolute() ? 1 : 0).split("/"));
        }

        public Iterator<Path> iterator() { return names().stream().map(Paths::get).iterator(); }
        public Path getRoot() { return isAbsolute() ? get("/") : null; }
        public int getNameCount() { return names().size(); }
        public Path getName(int index) { return subpath(index, index + 1); }
        public Path resolveSibling(String other) { return resolveSibling(get(other)); }
        public Path resolveSibling(Path other) {
            return getParent() == null ? other : getParent().resolve(other);
        }

        public boolean startsWith(String other) { return startsWith(get(other)); }
        public boolean startsWith(Path other) {
            return isAbsolute() == other.isAbsolute()
                    && Collections.indexOfSubList(names(), ((FilePath) other).names()) == 0;
        }

        public Path relativize(Path other) {
            if (isAbsolute() != other.isAbsolute()) {
                throw new IllegalArgumentException("'other' is different type of Path");
            }
            if (normalize().toString().isEmpty()) return other;
            List<String> from = ((FilePath) normalize()).names();
            List<String> to = ((FilePath) other.normalize()).names();
            int shared = 0, most = Math.min(from.size(), to.size());
            while (shared < most && from.get(shared).equals(to.get(shared))) shared++;
            List<String> steps = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
            steps.addAll(to.subList(shared, to.size()));
            return get(String.join("/", steps));
        }

        public Path subpath(int begin, int end) {
            if (begin < 0 || begin >= end || end > getNameCount()) {
                throw new IllegalArgumentException();
            }
            return get(String.join("/", names().subList(begin, end)));
        }

        public Path normalize() {
            List<String> names = new ArrayList<>();
            for (String name : toString().split("/")) {
                int last = names.size() - 1;
                if (name.isEmpty() || name.equals(".")) continue;
                if (name.equals("..") && last >= 0 && !names.get(last).equals("..")) {
                    names.remove(last);
                }
                else if (!name.equals("..") || !isAbsolute()) names.add(name);
            }
            return get((isAbsolute() ? "/" : "") + String.join("/", names));
        }
    }
}
