package java.lang;

import heaplab.Vm;
import java.util.Arrays;

/**
 * Text in an array with room to spare. When full, the array is replaced by one twice as long plus
 * two.
 */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    char[] value;
    int count;

    AbstractStringBuilder(int capacity) { value = new char[capacity]; }

    public int length() { return count; }
    public int capacity() { return value.length; }
    public void trimToSize() { if (count < value.length) value = Arrays.copyOf(value, count); }

    public void ensureCapacity(int needed) {
        if (needed > value.length) {
            value = Arrays.copyOf(value, Math.max(needed, value.length * 2 + 2));
        }
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length) value[count++] = 0;
        count = length;
    }

    final int checked(int index) {
        if (index >= 0 && index < count) return index;
        if (Vm.jdk() == 8 || Vm.jdk() >= 21) throw String.badIndex(index, count);
        throw new StringIndexOutOfBoundsException("index " + index + ", length " + count);
    }

    public char charAt(int index) { return value[checked(index)]; }
    public void setCharAt(int index, char c) { value[checked(index)] = c; }
    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }
    public void getChars(int begin, int end, char[] target, int at) {
        substring(begin, end).getChars(0, end - begin, target, at);
    }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }
    public String substring(int begin) { return substring(begin, count); }

    public String substring(int begin, int end) {
        String.checkRange(begin, end, count);
        return new String(value, begin, end - begin);
    }

    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return lastIndexOf(part, count); }
    public int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }
    public abstract String toString();

    final void add(char c) {
        if (count == value.length) ensureCapacity(count + 1);
        value[count++] = c;
    }

    /** Every edit is one of these: the chars from `begin` to `end` give way to `text`. */
    final void splice(int begin, int end, String text) {
        String.checkRange(begin, end, count);
        int added = text.length(), length = count - (end - begin) + added;
        if (length < 0) throw new OutOfMemoryError();
        ensureCapacity(length);
        if (end < count) System.arraycopy(value, end, value, begin + added, count - end);
        text.getChars(0, added, value, begin);
        count = length;
    }

    static String part(CharSequence text, int begin, int end) {
        return (text == null ? "null" : text).subSequence(begin, end).toString();
    }

    final void turnAround() {
        for (int i = 0; i < count / 2; i++) swap(i, count - 1 - i);
        // The two halves of a surrogate pair keep their order.
        for (int i = 0; i + 1 < count; i++) {
            if (Character.isSurrogatePair(value[i + 1], value[i])) swap(i, ++i);
        }
    }

    private void swap(int i, int j) {
        char c = value[i];
        value[i] = value[j];
        value[j] = c;
    }
}
