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
}
