package java.nio;

/** A buffer of chars in an array. */
public abstract class CharBuffer extends Buffer implements CharSequence {
    private final char[] hb;

    CharBuffer(char[] hb) {
        super(hb.length);
        this.hb = hb;
    }

    public static CharBuffer allocate(int capacity) { return wrap(new char[checked(capacity)]); }
    public static CharBuffer wrap(char[] chars) { return new CharBuffer(chars) {}; }
    public static CharBuffer wrap(CharSequence text) { return wrap(text.toString().toCharArray()); }
    public static CharBuffer wrap(CharSequence text, int begin, int end) {
        return wrap(text.toString().toCharArray(), begin, end - begin);
    }
    public static CharBuffer wrap(char[] chars, int offset, int length) {
        return (CharBuffer) wrap(chars).limit(offset + length).position(offset);
    }

    public boolean isDirect() { return false; }
    public boolean isReadOnly() { return false; }
    public final char[] array() { return hb; }
    public final int length() { return remaining(); }
    public final char charAt(int index) { return toString().charAt(index); }
    public CharBuffer subSequence(int begin, int end) {
        return wrap(hb, position() + begin, end - begin);
    }
    public String toString() { return new String(hb, position(), remaining()); }

    public char get() { return hb[nextGet(1)]; }
    public final CharBuffer put(String text) { return put(wrap(text)); }
    public final CharBuffer put(char[] chars) { return put(wrap(chars)); }
    public CharBuffer put(char c) { return put(new char[] {c}); }

    public CharBuffer put(CharBuffer source) {
        int count = source.remaining(), at = nextPut(count);
        System.arraycopy(source.hb, source.nextGet(count), hb, at, count);
        return this;
    }
}
