package java.lang;

import heaplab.*;
import java.io.*;
import java.nio.charset.Charset;
import java.util.*;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Unchangeable text: a small object that points to its own array of chars. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveComparator();

    private final char[] value;
    private int hash;

    public String() { value = "".value; }
    /** A second String object, which shares the first one's array. */
    public String(String original) {
        value = original.value;
        hash = original.hash;
    }
    public String(char[] chars) { value = chars.clone(); }
    public String(char[] chars, int offset, int count) {
        checkCount(offset, count, chars.length);
        value = new char[count];
        System.arraycopy(chars, offset, value, 0, count);
    }
    public String(int[] codePoints, int offset, int count) {
        checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        value = text.toString().value;
    }
    public String(byte[] bytes) { this(bytes, 0, bytes.length); }
    public String(byte[] bytes, Charset charset) { this(bytes, 0, bytes.length, charset); }
    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes, Charsets.named(charset));
    }
    public String(byte[] bytes, int offset, int count) {
        this(bytes, offset, count, Charset.defaultCharset());
    }
    public String(byte[] bytes, int offset, int count, String charset)
            throws UnsupportedEncodingException {
        this(bytes, offset, count, Charsets.named(charset));
    }
    public String(byte[] bytes, int offset, int count, Charset charset) {
        checkCount(offset, count, bytes.length);
        value = Charsets.decode(charset, bytes, offset, count);
    }
    @Deprecated public String(byte[] bytes, int high) { this(bytes, high, 0, bytes.length); }
    @Deprecated public String(byte[] bytes, int high, int offset, int count) {
        checkCount(offset, count, bytes.length);
        value = new char[count];
        for (int i = 0; i < count; i++) value[i] = (char) (high << 8 | bytes[offset + i] & 0xff);
    }
    public String(StringBuffer text) { this(text.value, 0, text.count); }
    public String(StringBuilder text) { this(text.value, 0, text.count); }
    String(char[] owned, boolean isShared) { value = owned; }

    /** The equal string in the JVM's string table. If there is none, this one is put there. */
    public native String intern();

    static StringIndexOutOfBoundsException badIndex(int index, int length) {
        if (Vm.jdk() < 21) return new StringIndexOutOfBoundsException(index);
        return new StringIndexOutOfBoundsException("Index " + index + " out of bounds for length "
                + length);
    }

    static void checkRange(int begin, int end, int length) {
        if (begin >= 0 && begin <= end && end <= length) return;
        if (Vm.jdk() == 8) {
            throw badIndex(begin < 0 ? begin : end > length ? end : end - begin, length);
        }
        throw new StringIndexOutOfBoundsException(Vm.jdk() < 21
                ? "begin " + begin + ", end " + end + ", length " + length
                : "Range [" + begin + ", " + end + ") out of bounds for length " + length);
    }

    private static void checkCount(int offset, int count, int length) {
        checkRange(offset, offset + count, length);
    }

    public int length() { return value.length; }
    public boolean isEmpty() { return value.length == 0; }

    public char charAt(int index) {
        if (index < 0 || index >= value.length) throw badIndex(index, value.length);
        return value[index];
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }
    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }
    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] target, int at) {
        checkRange(begin, end, value.length);
        System.arraycopy(value, begin, target, at, end - begin);
    }

    public char[] toCharArray() { return value.clone(); }
    public byte[] getBytes() { return getBytes(Charset.defaultCharset()); }
    public byte[] getBytes(Charset charset) { return Charsets.encode(charset, this); }
    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return getBytes(Charsets.named(charset));
    }
    @Deprecated public void getBytes(int begin, int end, byte[] target, int at) {
        checkRange(begin, end, value.length);
        while (begin < end) target[at++] = (byte) value[begin++];
    }

    public boolean equals(Object other) {
        if (this == other) return true;
        return other instanceof String && ((String) other).value.length == value.length
                && startsWith((String) other, 0);
    }

    public int hashCode() {
        int sum = hash;
        if (sum == 0) {
            for (char c : value) sum = 31 * sum + c;
            hash = sum;
        }
        return sum;
    }

    public int compareTo(String other) {
        for (int i = 0; i < value.length && i < other.value.length; i++) {
            if (value[i] != other.value[i]) return value[i] - other.value[i];
        }
        return value.length - other.value.length;
    }

    private static int fold(char c) { return Character.toLowerCase(Character.toUpperCase(c)); }

    private static class CaseInsensitiveComparator implements Comparator<String>, Serializable {
        public int compare(String a, String b) {
            for (int i = 0; i < a.length() && i < b.length(); i++) {
                int difference = fold(a.charAt(i)) - fold(b.charAt(i));
                if (difference != 0) return difference;
            }
            return a.length() - b.length();
        }
    }

    public int compareToIgnoreCase(String other) {
        return CASE_INSENSITIVE_ORDER.compare(this, other);
    }
    public boolean equalsIgnoreCase(String other) {
        return other != null && compareToIgnoreCase(other) == 0;
    }
    public boolean contentEquals(StringBuffer other) { return equals(other.toString()); }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean regionMatches(int at, String other, int otherAt, int count) {
        return regionMatches(false, at, other, otherAt, count);
    }

    public boolean regionMatches(boolean ignoreCase, int at, String other, int otherAt, int count) {
        if (at < 0 || otherAt < 0 || (long) at + count > value.length
                || (long) otherAt + count > other.value.length) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            char a = value[at + i], b = other.value[otherAt + i];
            if (a != b && !(ignoreCase && fold(a) == fold(b))) return false;
        }
        return true;
    }

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean startsWith(String prefix, int at) {
        return regionMatches(false, at, prefix, 0, prefix.value.length);
    }
    public boolean endsWith(String suffix) {
        return startsWith(suffix, value.length - suffix.value.length);
    }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public int indexOf(int c) { return indexOf(c, 0); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int lastIndexOf(int c) { return lastIndexOf(c, value.length); }
    public int lastIndexOf(String part) { return lastIndexOf(part, value.length); }

    private boolean hasAt(int i, int c) {
        return value[i] == c || c > 0xffff && codePointAt(i) == c;
    }

    public int indexOf(int c, int from) {
        for (int i = Math.max(from, 0); i < value.length; i++) if (hasAt(i, c)) return i;
        return -1;
    }

    public int lastIndexOf(int c, int from) {
        for (int i = Math.min(from, value.length - 1); i >= 0; i--) if (hasAt(i, c)) return i;
        return -1;
    }

    public int indexOf(String part, int from) {
        int last = value.length - part.value.length;
        for (int i = Math.min(Math.max(from, 0), value.length); i <= last; i++) {
            if (startsWith(part, i)) return i;
        }
        return -1;
    }

    public int lastIndexOf(String part, int from) {
        for (int i = Math.min(from, value.length); i >= 0; i--) if (startsWith(part, i)) return i;
        return -1;
    }

    @Since(21) public int indexOf(int c, int begin, int end) {
        checkRange(begin, end, value.length);
        return substring(0, end).indexOf(c, begin);
    }

    @Since(21) public int indexOf(String part, int begin, int end) {
        checkRange(begin, end, value.length);
        return substring(0, end).indexOf(part, begin);
    }

    public String substring(int begin) { return substring(begin, value.length); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }

    /** Copies the chars, so a short piece does not keep a long text alive. */
    public String substring(int begin, int end) {
        checkRange(begin, end, value.length);
        if (end - begin == value.length) return this;
        return begin == end && Vm.jdk() > 8 ? "" : new String(value, begin, end - begin);
    }

    public String concat(String other) {
        if (other.isEmpty()) return this;
        char[] both = Arrays.copyOf(value, value.length + other.value.length);
        other.getChars(0, other.value.length, both, value.length);
        return new String(both, true);
    }

    public String replace(char old, char replacement) {
        if (old == replacement || indexOf(old) < 0) return this;
        char[] chars = value.clone();
        for (int i = 0; i < chars.length; i++) if (chars[i] == old) chars[i] = replacement;
        return new String(chars, true);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString(), with = replacement.toString();
        if (!contains(old)) return this;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i <= value.length; ) {
            boolean found = startsWith(old, i);
            if (found) text.append(with);
            if (found && !old.isEmpty()) i += old.length();
            else if (i++ < value.length) text.append(value[i - 1]);
        }
        return text.toString();
    }

    public boolean matches(String regex) { return Pattern.matches(regex, this); }
    public String replaceFirst(String regex, String with) {
        return Pattern.compile(regex).matcher(this).replaceFirst(with);
    }
    public String replaceAll(String regex, String with) {
        return Pattern.compile(regex).matcher(this).replaceAll(with);
    }
    public String[] split(String regex) { return split(regex, 0); }
    public String[] split(String regex, int limit) {
        return Pattern.compile(regex).split(this, limit);
    }
    public static String join(CharSequence between, CharSequence... parts) {
        return join(between, Arrays.asList(parts));
    }

    public static String join(CharSequence between, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(between);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public String toLowerCase() { return withCase(false); }
    public String toUpperCase() { return withCase(true); }
    public String toLowerCase(Locale locale) { return withCase(false); }
    public String toUpperCase(Locale locale) { return withCase(true); }

    private String withCase(boolean upper) {
        StringBuilder text = new StringBuilder(value.length);
        for (int i = 0, c; i < value.length; i += Character.charCount(c)) {
            c = codePointAt(i);
            if (upper && c == 0xdf) text.append("SS");
            else text.appendCodePoint(upper ? Character.toUpperCase(c) : Character.toLowerCase(c));
        }
        String changed = text.toString();
        return equals(changed) ? this : changed;
    }

    public String trim() {
        int begin = 0, end = value.length;
        while (begin < end && value[begin] <= ' ') begin++;
        while (begin < end && value[end - 1] <= ' ') end--;
        return substring(begin, end);
    }

    private int indentation() {
        int count = 0;
        while (count < value.length && Character.isWhitespace(value[count])) count++;
        return count;
    }

    @Since(11) public boolean isBlank() { return indentation() == value.length; }
    @Since(11) public String strip() { return stripLeading().stripTrailing(); }
    @Since(11) public String stripLeading() { return substring(indentation()); }

    @Since(11) public String stripTrailing() {
        int end = value.length;
        while (end > 0 && Character.isWhitespace(value[end - 1])) end--;
        return substring(0, end);
    }

    @Since(11) public Stream<String> lines() {
        return new BufferedReader(new StringReader(this)).lines();
    }

    @Since(11) public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return this;
        if (count == 0 || isEmpty()) return "";
        if (count > Integer.MAX_VALUE / value.length) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        char[] chars = new char[value.length * count];
        for (int i = 0; i < count; i++) getChars(0, value.length, chars, i * value.length);
        return new String(chars, true);
    }

    @Since(12) public String indent(int by) {
        StringBuilder text = new StringBuilder();
        lines().forEach(line -> {
            int cut = by < 0 ? (int) Math.min(-(long) by, line.indentation()) : 0;
            text.append(" ".repeat(Math.max(by, 0))).append(line.substring(cut)).append('\n');
        });
        return text.toString();
    }

    @Since(15) public String stripIndent() {
        String[] lines = split("\r\n|\r|\n", -1);
        int common = Integer.MAX_VALUE;
        for (int i = 0; i < lines.length; i++) {
            if (i == lines.length - 1 || !lines[i].isBlank()) {
                common = Math.min(common, lines[i].indentation());
            }
        }
        for (int i = 0; i < lines.length; i++) {
            lines[i] = lines[i].isBlank() ? "" : lines[i].substring(common).stripTrailing();
        }
        return join("\n", lines);
    }

    @Since(12) public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }
    @Since(15) public String formatted(Object... arguments) { return format(this, arguments); }
    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }
    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter(locale).format(format, arguments).toString();
    }

    public String toString() { return this; }
    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }
    public static String valueOf(char[] chars) { return new String(chars); }
    public static String valueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }
    public static String copyValueOf(char[] chars) { return new String(chars); }
    public static String copyValueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char value) { return new String(new char[] {value}, true); }
    public static String valueOf(int value) { return Integer.toString(value); }
    public static String valueOf(long value) { return Long.toString(value); }
    public static String valueOf(float value) { return Float.toString(value); }
    public static String valueOf(double value) { return Double.toString(value); }
}
