package java.nio.channels;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;

/** Moves bytes between a file and buffers. */
public abstract class FileChannel implements ReadableByteChannel, WritableByteChannel {
    protected FileChannel() {}

    public abstract long size() throws IOException;
    public abstract long position() throws IOException;
    public abstract FileChannel position(long at) throws IOException;
    public abstract int read(ByteBuffer target, long at) throws IOException;
    public abstract int write(ByteBuffer source, long at) throws IOException;

    public long transferTo(long at, long count, WritableByteChannel target) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.max(0, Math.min(count, size() - at)));
        read(buffer, at);
        return target.write(buffer.flip());
    }

    public long transferFrom(ReadableByteChannel source, long at, long count) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(8192);
        long done = 0;
        while (done < count
                && source.read(buffer.clear().limit((int) Math.min(8192, count - done))) > 0) {
            done += write(buffer.flip(), at + done);
        }
        return done;
    }

    /** The file system is in memory, so nothing waits to be written. */
    public void force(boolean metadata) throws IOException {}

    public static FileChannel open(Path path, OpenOption... options) throws IOException {
        List<OpenOption> chosen = Arrays.asList(options);
        if (chosen.contains(StandardOpenOption.APPEND)
                || chosen.contains(StandardOpenOption.TRUNCATE_EXISTING)) {
            return ((FileOutputStream) Files.newOutputStream(path, options)).getChannel();
        }
        boolean writes = chosen.contains(StandardOpenOption.WRITE);
        if (writes && chosen.contains(StandardOpenOption.CREATE_NEW)) Files.createFile(path);
        if (!Files.exists(path) && !(writes && chosen.contains(StandardOpenOption.CREATE))) {
            throw new NoSuchFileException(path.toString());
        }
        return new RandomAccessFile(path.toFile(), writes ? "rw" : "r").getChannel();
    }
}
