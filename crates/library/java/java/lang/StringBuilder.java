package java.lang;

import heaplab.LastInterfaceSince;
import heaplab.Since;
import java.io.Serializable;

/** Text that can be changed in place. The `+` of strings is compiled into one of these. */
@LastInterfaceSince(11)
public final class StringBuilder extends AbstractStringBuilder
        implements Serializable, CharSequence, Comparable<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(CharSequence text) { this(text.toString()); }
    public StringBuilder(String text) {
        super(text.length() + 16);
        append(text);
    }

    public StringBuilder append(char c) {
        add(c);
        return this;
    }

    public StringBuilder append(String text) { return insert(count, text); }
    public StringBuilder append(Object item) { return append(String.valueOf(item)); }
    public StringBuilder append(CharSequence item) { return append(String.valueOf(item)); }
    public StringBuilder append(boolean item) { return append(String.valueOf(item)); }
    public StringBuilder append(int item) { return append(String.valueOf(item)); }
    public StringBuilder append(long item) { return append(String.valueOf(item)); }
    public StringBuilder append(float item) { return append(String.valueOf(item)); }
    public StringBuilder append(double item) { return append(String.valueOf(item)); }
    public StringBuilder append(char[] item) { return append(String.valueOf(item)); }
    public StringBuilder append(StringBuffer item) { return append(String.valueOf(item)); }
    public StringBuilder append(char[] chars, int offset, int length) {
        return append(new String(chars, offset, length));
    }
    public StringBuilder append(CharSequence text, int begin, int end) {
        return append(part(text, begin, end));
    }
    public StringBuilder appendCodePoint(int c) {
        return c >>> 16 == 0 ? append((char) c) : append(Character.toChars(c));
    }

    public StringBuilder insert(int at, String text) {
        splice(at, at, text == null ? "null" : text);
        return this;
    }

    public StringBuilder insert(int at, Object item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, CharSequence item) {
        return insert(at, String.valueOf(item));
    }
    public StringBuilder insert(int at, boolean item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, int item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, long item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, float item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, double item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, char[] item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, char item) { return insert(at, String.valueOf(item)); }
    public StringBuilder insert(int at, char[] chars, int offset, int length) {
        return insert(at, new String(chars, offset, length));
    }
    public StringBuilder insert(int at, CharSequence text, int begin, int end) {
        return insert(at, part(text, begin, end));
    }

    public StringBuilder replace(int begin, int end, String text) {
        splice(begin, Math.min(end, count), text);
        return this;
    }

    public StringBuilder reverse() {
        turnAround();
        return this;
    }

    public StringBuilder delete(int begin, int end) { return replace(begin, end, ""); }
    public StringBuilder deleteCharAt(int index) { return delete(checked(index), index + 1); }
    @Since(21) public StringBuilder repeat(CharSequence text, int times) {
        return append(String.valueOf(text).repeat(times));
    }
    @Since(21) public StringBuilder repeat(int c, int times) {
        return repeat(Character.toString(c), times);
    }
    @Since(11) public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }
    public String toString() { return new String(value, 0, count); }
}
