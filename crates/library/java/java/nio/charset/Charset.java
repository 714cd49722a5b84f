package java.nio.charset;

import heaplab.Charsets;
import heaplab.Since;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Locale;

/** A way to write chars as bytes. There are only the standard six. */
public abstract class Charset implements Comparable<Charset> {
    private final String name;

    Charset(String name) { this.name = name; }

    private static Charset find(String name) {
        Charset[] all = {StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1,
                StandardCharsets.US_ASCII, StandardCharsets.UTF_16, StandardCharsets.UTF_16BE,
                StandardCharsets.UTF_16LE};
        String plain = name.replace("-", "").replace("_", "");
        for (Charset each : all) {
            if (each.name.replace("-", "").equalsIgnoreCase(plain)) return each;
        }
        return plain.equalsIgnoreCase("ASCII") ? StandardCharsets.US_ASCII : null;
    }

    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
    public static boolean isSupported(String name) { return find(name) != null; }
    @Since(18) public static Charset forName(String name, Charset otherwise) {
        return isSupported(name) ? find(name) : otherwise;
    }

    public static Charset forName(String name) {
        if (!isSupported(name)) throw new UnsupportedCharsetException(name);
        return find(name);
    }

    public final String name() { return name; }
    public String displayName() { return name; }
    public String displayName(Locale locale) { return name; }
    public final String toString() { return name; }
    public final int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }
    public final ByteBuffer encode(String text) { return ByteBuffer.wrap(text.getBytes(this)); }
    public final ByteBuffer encode(CharBuffer text) { return encode(text.toString()); }

    public final CharBuffer decode(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return CharBuffer.wrap(Charsets.decode(this, bytes, 0, bytes.length));
    }
}
