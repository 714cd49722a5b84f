package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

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
}
