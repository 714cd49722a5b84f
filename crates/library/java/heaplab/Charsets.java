package heaplab;

import java.io.ByteArrayOutputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Chars to bytes and back, in the six standard charsets. */
public final class Charsets {
    private static final char REPLACEMENT = 0xfffd, BYTE_ORDER_MARK = 0xfeff;

    private Charsets() {}

    public static Charset named(String name) throws UnsupportedEncodingException {
        if (!Charset.isSupported(name)) throw new UnsupportedEncodingException(name);
        return Charset.forName(name);
    }

    private static boolean isWide(Charset charset) { return charset.name().startsWith("UTF-16"); }
    private static int highest(Charset charset) {
        return charset == StandardCharsets.US_ASCII ? 0x7f : 0xff;
    }

    public static byte[] encode(Charset charset, String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
        if (charset == StandardCharsets.UTF_16 && !text.isEmpty()) text = BYTE_ORDER_MARK + text;
        boolean isWide = isWide(charset), isLowFirst = charset == StandardCharsets.UTF_16LE;
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = isWide ? text.charAt(i) : text.codePointAt(i);
            if (isWide) {
                out.write(isLowFirst ? c : c >> 8);
                out.write(isLowFirst ? c >> 8 : c);
            } else if (charset == StandardCharsets.UTF_8) {
                writeUtf8(c >= 0xd800 && c <= 0xdfff ? '?' : c, out);
            } else {
                out.write(c > highest(charset) ? '?' : c);
            }
        }
        return out.toByteArray();
    }

    public static void writeUtf8(int c, ByteArrayOutputStream out) {
        int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
        out.write(more == 0 ? c : 0xff80 >> more | c >> 6 * more);
        while (more-- > 0) out.write(0x80 | c >> 6 * more & 0x3f);
    }

    /** How many bytes the character that starts with this byte takes. */
    public static int width(Charset charset, int first) {
        if (charset != StandardCharsets.UTF_8) return isWide(charset) ? 2 : 1;
        return first < 0xc2 || first > 0xf4 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    }

    public static char[] decode(Charset charset, byte[] bytes, int at, int length) {
        char[] chars = new char[length];
        int count = 0, end = at + length;
        boolean isWide = isWide(charset), isLowFirst = charset == StandardCharsets.UTF_16LE;
        if (charset == StandardCharsets.UTF_16 && length > 1 && bytes[at] + bytes[at + 1] == -3
                && bytes[at] * bytes[at + 1] == 2) {
            isLowFirst = bytes[at] == -1;
            at += 2;
        }
        while (at < end) {
            int c = bytes[at++] & 0xff;
            if (isWide) {
                c = at == end ? REPLACEMENT : isLowFirst ? (bytes[at++] & 0xff) << 8 | c
                        : c << 8 | bytes[at++] & 0xff;
            } else if (charset == StandardCharsets.UTF_8 && c > 0x7f) {
                int width = width(charset, c), more = width - 1;
                c &= 0x7f >> width;
                for (; more > 0 && at < end && (bytes[at] & 0xc0) == 0x80; more--) {
                    c = c << 6 | bytes[at++] & 0x3f;
                }
                boolean isOverlong = c < (width == 4 ? 0x10000 : width == 3 ? 0x800 : 0x80);
                if (more > 0 || isOverlong || c >> 11 == 0x1b || c > Character.MAX_CODE_POINT) {
                    c = REPLACEMENT;
                }
            } else if (c > highest(charset)) {
                c = REPLACEMENT;
            }
            if (c <= 0xffff) chars[count++] = (char) c;
            else count += Character.toChars(c, chars, count);
        }
        return count == length ? chars : Arrays.copyOf(chars, count);
    }
}
