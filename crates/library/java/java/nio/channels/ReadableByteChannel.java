package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A channel that fills buffers. */
public interface ReadableByteChannel extends Channel {
    int read(ByteBuffer target) throws IOException;
}
