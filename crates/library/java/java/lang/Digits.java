package java.lang;

import heaplab.Vm;

/** Integers to text and back, for all four integer boxes. */
final class Digits {
    private Digits() {}

    static String signed(long value, int radix) { return text(value < 0, Math.abs(value), radix); }
    static String unsigned(long value, int radix) { return text(false, value, radix); }

    private static String text(boolean isNegative, long size, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) radix = 10;
        // Counted first, so that the string's own array is the only one made.
        int length = isNegative ? 2 : 1;
        for (long rest = divide(size, radix); rest != 0; rest /= radix) length++;
        char[] chars = new char[length];
        while (length > 0) {
            long rest = divide(size, radix);
            chars[--length] = Character.forDigit((int) (size - rest * radix), radix);
            size = rest;
        }
        if (isNegative) chars[0] = '-';
        return new String(chars, true);
    }

    private static long divide(long size, int radix) {
        return size >= 0 ? size / radix : Long.divideUnsigned(size, radix);
    }

    /** `min` is the type's least value, and so `~min` is its greatest. */
    static long parse(String text, int radix, long min) {
        if (text == null) {
            throw new NumberFormatException(Vm.jdk() == 8 ? "null" : "Cannot parse null string");
        }
        if (radix < Character.MIN_RADIX) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw bad(text, radix);
        // Summed below zero, where there is room for one more value.
        long sum = 0, least = Math.min(min, Integer.MIN_VALUE) + (isNegative ? 0 : 1);
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || sum < (least + digit) / radix) throw bad(text, radix);
            sum = sum * radix - digit;
        }
        long value = isNegative ? sum : -sum;
        if (value >= min && value <= ~min) return value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:"
                + radix);
    }

    static long decode(String text, long min) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        String sign = text.startsWith("-") || text.startsWith("+") ? text.substring(0, 1) : "";
        String rest = text.substring(sign.length());
        int prefix = rest.regionMatches(true, 0, "0x", 0, 2) ? 2 : rest.startsWith("#") ? 1 : 0;
        int radix = prefix > 0 ? 16 : rest.startsWith("0") ? 8 : 10;
        rest = rest.substring(prefix);
        if (rest.startsWith("-") || rest.startsWith("+")) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(sign + rest, radix, min);
    }

    private static NumberFormatException bad(String text, int radix) {
        String base = radix == 10 || Vm.jdk() == 8 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + base);
    }
}
