package java.nio.channels;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Channels over streams. */
public final class Channels {
    private Channels() {}

    private abstract static class Adapter implements Channel {
        private final Closeable stream;
        private boolean isOpen = true;

        Adapter(Closeable stream) { this.stream = stream; }
        public boolean isOpen() { return isOpen; }
        public void close() throws IOException {
            isOpen = false;
            stream.close();
        }
    }

    public static ReadableByteChannel newChannel(InputStream in) {
        class Source extends Adapter implements ReadableByteChannel {
            Source() { super(in); }
            public int read(ByteBuffer target) throws IOException {
                byte[] bytes = new byte[target.remaining()];
                int count = in.read(bytes);
                if (count > 0) target.put(bytes, 0, count);
                return count;
            }
        }
        return new Source();
    }

    public static WritableByteChannel newChannel(OutputStream out) {
        class Sink extends Adapter implements WritableByteChannel {
            Sink() { super(out); }
            public int write(ByteBuffer source) throws IOException {
                byte[] bytes = new byte[source.remaining()];
                source.get(bytes);
                out.write(bytes);
                return bytes.length;
            }
        }
        return new Sink();
    }
}
