package java.lang;

import heaplab.LastInterfaceSince;
import heaplab.Since;
import java.io.Serializable;

/** A StringBuilder that locks itself for each edit. */
@LastInterfaceSince(11)
public final class StringBuffer extends AbstractStringBuilder
        implements Serializable, CharSequence, Comparable<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(CharSequence text) { this(text.toString()); }
    public StringBuffer(String text) {
        super(text.length() + 16);
        append(text);
    }

    public synchronized StringBuffer append(char c) {
        add(c);
        return this;
    }

    public synchronized StringBuffer append(String text) { return insert(count, text); }
    public StringBuffer append(Object item) { return append(String.valueOf(item)); }
    public StringBuffer append(CharSequence item) { return append(String.valueOf(item)); }
    public StringBuffer append(boolean item) { return append(String.valueOf(item)); }
    public StringBuffer append(int item) { return append(String.valueOf(item)); }
    public StringBuffer append(long item) { return append(String.valueOf(item)); }
    public StringBuffer append(float item) { return append(String.valueOf(item)); }
    public StringBuffer append(double item) { return append(String.valueOf(item)); }
    public StringBuffer append(char[] item) { return append(String.valueOf(item)); }
    public StringBuffer append(StringBuffer item) { return append(String.valueOf(item)); }
    public StringBuffer append(char[] chars, int offset, int length) {
        return append(new String(chars, offset, length));
    }
    public StringBuffer append(CharSequence text, int begin, int end) {
        return append(part(text, begin, end));
    }
    public StringBuffer appendCodePoint(int c) {
        return c >>> 16 == 0 ? append((char) c) : append(Character.toChars(c));
    }

    public synchronized StringBuffer insert(int at, String text) {
        splice(at, at, text == null ? "null" : text);
        return this;
    }

    public StringBuffer insert(int at, Object item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, CharSequence item) {
        return insert(at, String.valueOf(item));
    }
    public StringBuffer insert(int at, boolean item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, int item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, long item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, float item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, double item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, char[] item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, char item) { return insert(at, String.valueOf(item)); }
    public StringBuffer insert(int at, char[] chars, int offset, int length) {
        return insert(at, new String(chars, offset, length));
    }
    public StringBuffer insert(int at, CharSequence text, int begin, int end) {
        return insert(at, part(text, begin, end));
    }

    public synchronized StringBuffer replace(int begin, int end, String text) {
        splice(begin, Math.min(end, count), text);
        return this;
    }

    public synchronized StringBuffer reverse() {
        turnAround();
        return this;
    }

    public StringBuffer delete(int begin, int end) { return replace(begin, end, ""); }
    public StringBuffer deleteCharAt(int index) { return delete(checked(index), index + 1); }
    @Since(21) public StringBuffer repeat(CharSequence text, int times) {
        return append(String.valueOf(text).repeat(times));
    }
    @Since(21) public StringBuffer repeat(int c, int times) {
        return repeat(Character.toString(c), times);
    }
    @Since(11) public int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }
    public synchronized String toString() { return new String(value, 0, count); }
}
