package java.io;

import heaplab.Disk;
import java.net.*;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.*;

/** A path in the JVM's own file system. A program never reaches the real disk. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = "/".charAt(0), pathSeparatorChar = ":".charAt(0);
    public static final String separator = "" + separatorChar, pathSeparator = ""
            + pathSeparatorChar;

    private final String path;

    public File(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1)
                : path;
    }
    public File(String parent, String child) {
        this(parent == null ? child : parent + "/" + child);
    }
    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }
    public File(URI uri) { this(uri.getPath()); }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder)
            throws IOException {
        if (folder == null) folder = new File(System.getProperty("java.io.tmpdir"));
        for (int i = 1; ; i++) {
            File file = new File(folder, prefix + i + (suffix == null ? ".tmp" : suffix));
            if (file.createNewFile()) return file;
        }
    }

    public String getPath() { return path; }
    public String getName() { return path.substring(path.lastIndexOf('/') + 1); }
    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public boolean isAbsolute() { return path.startsWith("/"); }
    public File getAbsoluteFile() {
        return isAbsolute() ? this : new File(System.getProperty("user.dir"), path);
    }
    public String getAbsolutePath() { return getAbsoluteFile().path; }
    public File getCanonicalFile() throws IOException {
        return getAbsoluteFile().toPath().normalize().toFile();
    }
    public String getCanonicalPath() throws IOException { return getCanonicalFile().path; }
    public Path toPath() { return Paths.get(path); }
    public URI toURI() { return URI.create(Disk.url(getAbsolutePath()).toString()); }
    @Deprecated public URL toURL() throws MalformedURLException {
        return Disk.url(getAbsolutePath());
    }
    public boolean exists() { return isFile() || isDirectory(); }
    public boolean isFile() { return Disk.length(path) >= 0; }
    public boolean isDirectory() { return Disk.list(path) != null; }
    public boolean canRead() { return exists(); }
    public boolean canWrite() { return exists(); }
    public long length() { return Math.max(Disk.length(path), 0); }
    public boolean delete() { return Disk.delete(path); }
    /** The whole file system ends with the JVM. */
    public void deleteOnExit() {}
    public boolean renameTo(File target) { return Disk.rename(path, target.path); }
    public boolean mkdir() { return Disk.create(path, true); }
    public boolean mkdirs() {
        return mkdir() || getParent() != null && getParentFile().mkdirs() && mkdir();
    }

    public boolean createNewFile() throws IOException {
        if (exists()) return false;
        if (!Disk.create(path, false)) throw new IOException("No such file or directory");
        return true;
    }

    public String[] list() { return Disk.list(path); }
    public String[] list(FilenameFilter filter) {
        return !isDirectory() ? null
                : Arrays.stream(listFiles(filter)).map(File::getName).toArray(String[]::new);
    }
    public File[] listFiles() { return listFiles((FileFilter) null); }
    public File[] listFiles(FilenameFilter filter) {
        return listFiles((File file) -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        if (!isDirectory()) return null;
        List<File> files = new ArrayList<>();
        for (String name : list()) {
            if (filter == null || filter.accept(new File(this, name))) {
                files.add(new File(this, name));
            }
        }
        return files.toArray(new File[0]);
    }

    public int compareTo(File other) { return path.compareTo(other.path); }
    public boolean equals(Object other) {
        return other instanceof File && ((File) other).path.equals(path);
    }
    public int hashCode() { return path.hashCode() ^ 1234321; }
    public String toString() { return path; }
}
