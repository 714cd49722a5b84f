package java.lang;

import heaplab.Since;
import heaplab.Vm;
import java.io.Serializable;

/** A boxed char, and the facts of Unicode. Boxing shares one object for each value up to 127. */
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, SIZE = 16, BYTES = 2;
    public static final int MIN_CODE_POINT = 0, MAX_CODE_POINT = 0x10ffff;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final Class<Character> TYPE = Class.primitive("char");
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2,
            TITLECASE_LETTER = 3, MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6,
            ENCLOSING_MARK = 7, COMBINING_SPACING_MARK = 8, DECIMAL_DIGIT_NUMBER = 9,
            LETTER_NUMBER = 10, OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13,
            PARAGRAPH_SEPARATOR = 14, CONTROL = 15, FORMAT = 16, PRIVATE_USE = 18, SURROGATE = 19,
            DASH_PUNCTUATION = 20, START_PUNCTUATION = 21, END_PUNCTUATION = 22,
            CONNECTOR_PUNCTUATION = 23, OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25,
            CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27, OTHER_SYMBOL = 28,
            INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;

    private static class CharacterCache {
        static final Character[] cache = new Character[128];

        static {
            for (char c = 0; c < cache.length; c++) cache[c] = new Character(c);
        }
    }

    private final char value;

    public Character(char value) { this.value = value; }

    // The JVM looks these up in Unicode's tables.
    public static native int getType(int c);
    public static native int toUpperCase(int c);
    public static native int toLowerCase(int c);
    public static native boolean isUpperCase(int c);
    public static native boolean isLowerCase(int c);
    public static native boolean isAlphabetic(int c);

    public static Character valueOf(char c) {
        return c < 128 ? CharacterCache.cache[c] : new Character(c);
    }
    public char charValue() { return value; }
    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public String toString() { return toString(value); }
    public static int hashCode(char c) { return c; }
    public static int compare(char a, char b) { return a - b; }
    public static String toString(char c) { return String.valueOf(c); }
    @Since(11) public static String toString(int c) { return new String(toChars(c)); }

    private static boolean isBetween(int c, int firstType, int lastType) {
        return getType(c) >= firstType && getType(c) <= lastType;
    }

    public static boolean isLetter(int c) { return isBetween(c, UPPERCASE_LETTER, OTHER_LETTER); }
    public static boolean isDigit(int c) { return getType(c) == DECIMAL_DIGIT_NUMBER; }
    public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
    public static boolean isSpaceChar(int c) {
        return isBetween(c, SPACE_SEPARATOR, PARAGRAPH_SEPARATOR);
    }
    public static boolean isISOControl(int c) { return getType(c) == CONTROL; }
    public static boolean isDefined(int c) { return getType(c) != 0; }
    public static boolean isJavaIdentifierStart(int c) {
        return isLetter(c) || getType(c) == LETTER_NUMBER || getType(c) == CONNECTOR_PUNCTUATION
                || getType(c) == CURRENCY_SYMBOL;
    }
    public static boolean isJavaIdentifierPart(int c) {
        return isJavaIdentifierStart(c) || getType(c) == NON_SPACING_MARK
                || isBetween(c, COMBINING_SPACING_MARK, DECIMAL_DIGIT_NUMBER)
                || isBetween(c, CONTROL, FORMAT) && !isWhitespace(c);
    }
    public static boolean isWhitespace(int c) {
        return c >= '\t' && c <= '\r' || c >= 0x1c && c <= 0x1f || isSpaceChar(c) && c != 0xa0
                && c != 0x2007 && c != 0x202f;
    }

    public static boolean isLetter(char c) { return isLetter((int) c); }
    public static boolean isDigit(char c) { return isDigit((int) c); }
    public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
    public static boolean isSpaceChar(char c) { return isSpaceChar((int) c); }
    public static boolean isISOControl(char c) { return isISOControl((int) c); }
    public static boolean isDefined(char c) { return isDefined((int) c); }
    public static boolean isJavaIdentifierStart(char c) { return isJavaIdentifierStart((int) c); }
    public static boolean isJavaIdentifierPart(char c) { return isJavaIdentifierPart((int) c); }
    public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
    public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
    public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
    public static int getType(char c) { return getType((int) c); }
    public static int digit(char c, int radix) { return digit((int) c, radix); }
    public static int getNumericValue(char c) { return getNumericValue((int) c); }
    public static int getNumericValue(int c) { return digit(c, MAX_RADIX); }

    public static int digit(int c, int radix) {
        int digit = -1;
        // The full-width forms lie in the same order as ASCII.
        if (c > 0xff00 && c < 0xff5f) c -= 0xfee0;
        if (c >= '0' && c <= '9') digit = c - '0';
        else if ((c | 32) >= 'a' && (c | 32) <= 'z') digit = (c | 32) - 'a' + 10;
        // Every script's digits come in a row of ten, starting at zero.
        else for (; isDigit(c); c--) digit = (digit + 1) % 10;
        return radix >= MIN_RADIX && radix <= MAX_RADIX && digit < radix ? digit : -1;
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isSurrogate(char c) { return (c & 0xf800) == 0xd800; }
    public static boolean isHighSurrogate(char c) { return (c & 0xfc00) == 0xd800; }
    public static boolean isLowSurrogate(char c) { return (c & 0xfc00) == 0xdc00; }
    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }
    public static boolean isValidCodePoint(int c) { return c >= 0 && c <= MAX_CODE_POINT; }
    public static boolean isBmpCodePoint(int c) { return c >>> 16 == 0; }
    public static boolean isSupplementaryCodePoint(int c) {
        return c > MAX_VALUE && c <= MAX_CODE_POINT;
    }
    public static int charCount(int c) { return c > MAX_VALUE ? 2 : 1; }
    public static char highSurrogate(int c) { return (char) (0xd800 + (c - 0x10000 >> 10)); }
    public static char lowSurrogate(int c) { return (char) (0xdc00 + (c & 0x3ff)); }
    public static int toCodePoint(char high, char low) {
        return 0x10000 + (high - 0xd800 << 10) + low - 0xdc00;
    }

    public static char[] toChars(int c) {
        if (!isValidCodePoint(c)) throw new IllegalArgumentException();
        return c > MAX_VALUE ? new char[] {highSurrogate(c), lowSurrogate(c)}
                : new char[] {(char) c};
    }

    public static int toChars(int c, char[] target, int at) {
        System.arraycopy(toChars(c), 0, target, at, charCount(c));
        return charCount(c);
    }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        if (!isHighSurrogate(c) || index + 1 == text.length()) return c;
        return isLowSurrogate(text.charAt(index + 1)) ? toCodePoint(c, text.charAt(index + 1)) : c;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char c = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), c)
                ? codePointAt(text, index - 2) : c;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        Vm.checkRange(begin, end - begin, text.length());
        int count = 0;
        for (; begin < end; begin += charCount(codePointAt(text, begin))) count++;
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        for (; offset > 0; offset--) index += charCount(codePointAt(text, index));
        for (; offset < 0; offset++) index -= charCount(codePointBefore(text, index));
        return index;
    }

    public static int codePointAt(char[] chars, int index) {
        return codePointAt(chars, index, chars.length);
    }
    public static int codePointAt(char[] chars, int index, int limit) {
        return new String(chars, index, Math.min(2, limit - index)).codePointAt(0);
    }
    public static int codePointBefore(char[] chars, int index) {
        return codePointBefore(chars, index, 0);
    }
    public static int codePointBefore(char[] chars, int index, int start) {
        return new String(chars, start, index - start).codePointBefore(index - start);
    }
    public static int codePointCount(char[] chars, int offset, int count) {
        return new String(chars, offset, count).codePointCount(0, count);
    }
    public static int offsetByCodePoints(char[] chars, int start, int count, int index,
            int offset) {
        return start + new String(chars, start, count).offsetByCodePoints(index - start, offset);
    }
}
