package java.nio.file;

import heaplab.Since;
import java.io.*;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whole-file operations on the JVM's own file system. */
public final class Files {
    private static final Charset UTF_8 = StandardCharsets.UTF_8;

    private Files() {}

    private static File existing(Path path) throws IOException {
        if (!exists(path)) throw new NoSuchFileException(path.toString());
        return path.toFile();
    }

    /** Checks that a new file can be made here. */
    private static File vacant(Path path, CopyOption... options) throws IOException {
        if (Arrays.asList(options).contains(StandardCopyOption.REPLACE_EXISTING)) {
            deleteIfExists(path);
        }
        if (exists(path)) throw new FileAlreadyExistsException(path.toString());
        if (!isDirectory(path.toAbsolutePath().getParent())) {
            throw new NoSuchFileException(path.toString());
        }
        return path.toFile();
    }

    public static boolean exists(Path path, LinkOption... options) {
        return path.toFile().exists();
    }
    public static boolean notExists(Path path, LinkOption... options) { return !exists(path); }
    public static boolean isDirectory(Path path, LinkOption... options) {
        return path.toFile().isDirectory();
    }
    public static boolean isRegularFile(Path path, LinkOption... options) {
        return path.toFile().isFile();
    }
    public static long size(Path path) throws IOException { return existing(path).length(); }
    public static Stream<Path> list(Path folder) throws IOException {
        return Arrays.stream(existing(folder).listFiles()).map(File::toPath);
    }
    public static void delete(Path path) throws IOException {
        if (!existing(path).delete()) throw new DirectoryNotEmptyException(path.toString());
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (!exists(path)) return false;
        delete(path);
        return true;
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        vacant(path).createNewFile();
        return path;
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes)
            throws IOException {
        vacant(path).mkdir();
        return path;
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes)
            throws IOException {
        if (!isDirectory(path) && !path.toFile().mkdirs()) {
            throw new FileAlreadyExistsException(path.toString());
        }
        return path;
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return createTempFile(Paths.get(System.getProperty("java.io.tmpdir")), prefix, suffix);
    }
    public static Path createTempFile(Path folder, String prefix, String suffix,
            FileAttribute<?>... attributes) throws IOException {
        return File.createTempFile(prefix == null ? "" : prefix, suffix, folder.toFile()).toPath();
    }
    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes)
            throws IOException {
        return createTempDirectory(Paths.get(System.getProperty("java.io.tmpdir")), prefix);
    }

    public static Path createTempDirectory(Path folder, String prefix,
            FileAttribute<?>... attributes) throws IOException {
        Path path = createTempFile(folder, prefix, "");
        delete(path);
        return createDirectory(path);
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        existing(source).renameTo(vacant(target, options));
        return target;
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        copy(newInputStream(source), target, options);
        return target;
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        return in.transferTo(new FileOutputStream(vacant(target, options)));
    }
    public static long copy(Path source, OutputStream out) throws IOException {
        return newInputStream(source).transferTo(out);
    }
    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new FileInputStream(existing(path));
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options)
            throws IOException {
        List<OpenOption> chosen = Arrays.asList(options);
        boolean creates = chosen.isEmpty() || chosen.contains(StandardOpenOption.CREATE);
        boolean isNew = chosen.contains(StandardOpenOption.CREATE_NEW) || creates && !exists(path);
        return new FileOutputStream(isNew ? vacant(path) : existing(path),
                chosen.contains(StandardOpenOption.APPEND));
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, UTF_8);
    }
    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new FileReader(existing(path), charset));
    }
    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options)
            throws IOException {
        return newBufferedWriter(path, UTF_8, options);
    }
    public static BufferedWriter newBufferedWriter(Path path, Charset charset,
            OpenOption... options) throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }
    public static byte[] readAllBytes(Path path) throws IOException {
        return newInputStream(path).readAllBytes();
    }
    @Since(11) public static String readString(Path path) throws IOException {
        return readString(path, UTF_8);
    }
    @Since(11) public static String readString(Path path, Charset charset) throws IOException {
        return new String(readAllBytes(path), charset);
    }
    public static Stream<String> lines(Path path) throws IOException { return lines(path, UTF_8); }
    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return newBufferedReader(path, charset).lines();
    }
    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, UTF_8);
    }
    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        return lines(path, charset).collect(Collectors.<String>toList());
    }
    @Since(11) public static Path writeString(Path path, CharSequence text, OpenOption... options)
            throws IOException {
        return writeString(path, text, UTF_8, options);
    }
    @Since(11) public static Path writeString(Path path, CharSequence text, Charset charset,
            OpenOption... options) throws IOException {
        return write(path, text.toString().getBytes(charset), options);
    }
    public static Path write(Path path, Iterable<? extends CharSequence> lines,
            OpenOption... options) throws IOException {
        return write(path, lines, UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset,
            OpenOption... options) throws IOException {
        StringBuilder text = new StringBuilder();
        for (CharSequence line : lines) text.append(line).append('\n');
        return writeString(path, text, charset, options);
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        newOutputStream(path, options).write(bytes);
        return path;
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE);
    }

    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options)
            throws IOException {
        List<Path> found = new ArrayList<>(Arrays.asList(start));
        if (existing(start).isDirectory() && depth > 0) {
            for (File child : start.toFile().listFiles()) {
                walk(child.toPath(), depth - 1).forEach(found::add);
            }
        }
        return found.stream();
    }
}
