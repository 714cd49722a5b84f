package heaplab;

import java.net.MalformedURLException;
import java.net.URL;

/**
 * The JVM's file system, which is in memory and off the heap. Paths use "/", and relative ones
 * start at `user.dir`.
 */
public final class Disk {
    private Disk() {}

    /** A file's size, or -1 if the path is not a file's. */
    public static native long length(String path);
    /** A folder's names in order, or null if the path is not a folder's. */
    public static native String[] list(String path);
    /** Makes an empty file or folder. False if it exists, or its parent does not. */
    public static native boolean create(String path, boolean isFolder);
    /** Removes a file or an empty folder, if there is one. */
    public static native boolean delete(String path);
    /** Moves a file or folder, if it can. */
    public static native boolean rename(String from, String to);
    /** Reads from a place in a file, or from the console if the path is null. -1 at the end. */
    public static native int read(String path, long at, byte[] bytes, int offset, int length);
    /**
     * Writes at a place in a file. If the path is null, place 1 is System.out and 2 is System.err.
     */
    public static native void write(String path, long at, byte[] bytes, int offset, int length);

    public static URL url(String path) {
        try {
            return new URL("file", "", list(path) == null || path.endsWith("/") ? path
                    : path + "/");
        } catch (MalformedURLException e) {
            throw new InternalError(e);
        }
    }
}
