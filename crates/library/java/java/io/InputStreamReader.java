package java.io;

import heaplab.Charsets;
import java.nio.charset.Charset;

/** Decodes a stream's bytes into chars. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Charset charset;
    private char[] decoded = {};
    private int next;

    public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }
    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Charsets.named(charset));
    }
    public InputStreamReader(InputStream in, Charset charset) {
        super(in);
        this.in = in;
        this.charset = charset;
    }

    public int read() throws IOException {
        while (next == decoded.length) {
            int first = in.read();
            if (first < 0 || first < 0x80 && Charsets.width(charset, first) == 1) return first;
            byte[] bytes = new byte[Charsets.width(charset, first)];
            bytes[0] = (byte) first;
            decoded = Charsets.decode(charset, bytes, 0,
                    1 + in.readNBytes(bytes, 1, bytes.length - 1));
            next = 0;
        }
        return decoded[next++];
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        return readEach(chars, offset, length);
    }
    public boolean ready() throws IOException {
        return next < decoded.length || in.available() > 0;
    }
    public void close() throws IOException { in.close(); }
}
