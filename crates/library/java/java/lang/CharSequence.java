package java.lang;

import heaplab.Since;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Text that can be read one UTF-16 unit at a time. */
public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int start, int end);
    String toString();

    default IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }

    default IntStream codePoints() {
        int[] points = new int[Character.codePointCount(this, 0, length())];
        for (int i = 0, at = 0; i < points.length; at += Character.charCount(points[i++])) {
            points[i] = Character.codePointAt(this, at);
        }
        return Arrays.stream(points);
    }

    @Since(15) default boolean isEmpty() { return length() == 0; }
    @Since(11) static int compare(CharSequence a, CharSequence b) {
        return a.toString().compareTo(b.toString());
    }
}
