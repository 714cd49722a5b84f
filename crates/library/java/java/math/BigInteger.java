package java.math;

import heaplab.Since;
import java.util.Arrays;
import java.util.Random;

/** An integer of any size. It never changes, so each operation allocates a new array. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    private static final long MASK = 0xFFFFFFFFL;
    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    @Since(9) public static final BigInteger TWO = valueOf(2);
    final int signum;
    final int[] mag; // digits in base 2^32, the lowest first

    private BigInteger(int[] digits, int sign) {
        int n = digits.length;
        while (n > 0 && digits[n - 1] == 0) n--;
        mag = n == digits.length ? digits : Arrays.copyOf(digits, n);
        signum = n == 0 ? 0 : sign;
    }

    private BigInteger(BigInteger n) { this(n.mag, n.signum); }
    public BigInteger(String text) { this(text, 10); }
    public BigInteger(String text, int radix) { this(parse(text, radix)); }
    public BigInteger(int signum, byte[] magnitude) { this(pack(magnitude), signum); }

    public BigInteger(byte[] bytes) {
        this(new BigInteger(1, bytes).subtract(
                bytes[0] < 0 ? ONE.shiftLeft(8 * bytes.length) : ZERO));
    }

    public BigInteger(int bits, Random random) { this(random(bits, random)); }

    private static BigInteger random(int bits, Random random) {
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        if (bits % 8 != 0) bytes[0] &= (1 << bits % 8) - 1;
        return new BigInteger(1, bytes);
    }

    private static int[] pack(byte[] bytes) {
        int[] digits = new int[(bytes.length + 3) / 4];
        for (int i = 0; i < bytes.length; i++)
            digits[i / 4] |= (bytes[bytes.length - 1 - i] & 255) << 8 * i;
        return digits;
    }

    private static BigInteger parse(String text, int radix) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw new NumberFormatException("Zero length BigInteger");
        BigInteger n = ZERO, base = valueOf(radix);
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) throw new NumberFormatException("For input string: \"" + text + "\"");
            n = n.multiply(base).add(valueOf(digit));
        }
        return text.startsWith("-") ? n.negate() : n;
    }

    public static BigInteger valueOf(long n) {
        long size = Math.abs(n);
        return new BigInteger(new int[] {(int) size, (int) (size >>> 32)}, Long.signum(n));
    }

    private long digit(int i) { return i >= 0 && i < mag.length ? mag[i] & MASK : 0; }

    private int compareMagnitude(BigInteger n) {
        int i = Math.max(mag.length, n.mag.length);
        while (i > 0 && digit(i) == n.digit(i)) i--;
        return Long.compare(digit(i), n.digit(i));
    }

    public int signum() { return signum; }
    public BigInteger negate() { return new BigInteger(mag, -signum); }
    public BigInteger abs() { return signum < 0 ? negate() : this; }
    public BigInteger subtract(BigInteger n) { return add(n.negate()); }

    public BigInteger add(BigInteger n) {
        if (compareMagnitude(n) < 0) return n.add(this);
        int[] sum = new int[mag.length + 1];
        long carry = 0;
        for (int i = 0; i < sum.length; i++, carry >>= 32) {
            sum[i] = (int) (carry += digit(i) + signum * n.signum * n.digit(i));
        }
        return new BigInteger(sum, signum);
    }

    public BigInteger multiply(BigInteger n) {
        int[] product = new int[mag.length + n.mag.length];
        for (int i = 0; i < n.mag.length; i++) {
            long carry = 0, factor = n.digit(i);
            for (int j = 0; j <= mag.length; j++, carry >>>= 32) {
                product[i + j] = (int) (carry += factor * digit(j) + (product[i + j] & MASK));
            }
        }
        return new BigInteger(product, signum * n.signum);
    }

    /** Long division in base 2^16, so that each guess fits a long and is at most one too high. */
    public BigInteger[] divideAndRemainder(BigInteger n) {
        if (n.signum == 0) throw new ArithmeticException("BigInteger divide by zero");
        int[] rest = halves(), divisor = n.halves(), quotient = new int[mag.length];
        int length = (n.abs().bitLength() + 15) / 16, top = Math.min(length, 2);
        long lead = window(divisor, length - 1, top);
        for (int at = 2 * mag.length - length; at >= 0; at--) {
            long guess = Math.min(window(rest, at + length, top + 1) / lead, 0xFFFF);
            long borrow = addMultiple(rest, at, divisor, length, -guess);
            for (; borrow < 0; guess--) borrow += addMultiple(rest, at, divisor, length, 1);
            quotient[at / 2] |= (int) guess << 16 * at;
        }
        int[] remainder = new int[mag.length];
        for (int i = 0; i < mag.length; i++) remainder[i] = (int) window(rest, 2 * i + 1, 2);
        return new BigInteger[] {
                new BigInteger(quotient, signum * n.signum), new BigInteger(remainder, signum)};
    }

    private int[] halves() {
        int[] halves = new int[2 * mag.length + 1];
        for (int i = 0; i < 2 * mag.length; i++) halves[i] = mag[i / 2] >>> 16 * i & 0xFFFF;
        return halves;
    }

    private static long window(int[] halves, int high, int count) {
        long value = 0;
        while (count-- > 0) value = value << 16 | halves[high--];
        return value;
    }

    private static long addMultiple(int[] to, int at, int[] halves, int length, long factor) {
        long carry = 0;
        for (int i = 0; i <= length; i++, carry >>= 16) {
            to[at + i] = (int) (carry += to[at + i] + factor * halves[i]) & 0xFFFF;
        }
        return carry;
    }

    public BigInteger divide(BigInteger n) { return divideAndRemainder(n)[0]; }
    public BigInteger remainder(BigInteger n) { return divideAndRemainder(n)[1]; }

    public BigInteger mod(BigInteger n) {
        if (n.signum <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger r = remainder(n);
        return r.signum < 0 ? r.add(n) : r;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent == 0) return ONE;
        BigInteger half = pow(exponent / 2), square = half.multiply(half);
        return exponent % 2 == 0 ? square : square.multiply(this);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger m) {
        if (exponent.signum < 0) return modInverse(m).modPow(exponent.negate(), m);
        BigInteger power = ONE.mod(m);
        for (int i = exponent.bitLength() - 1; i >= 0; i--) {
            power = power.multiply(power).multiply(exponent.testBit(i) ? this : ONE).mod(m);
        }
        return power;
    }

    public BigInteger modInverse(BigInteger m) {
        BigInteger a = mod(m), b = m, x = ONE, y = ZERO;
        while (b.signum != 0) {
            BigInteger[] qr = a.divideAndRemainder(b);
            BigInteger next = x.subtract(qr[0].multiply(y));
            a = b;
            b = qr[1];
            x = y;
            y = next;
        }
        if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return x.mod(m);
    }

    public BigInteger gcd(BigInteger n) {
        BigInteger a = this;
        while (n.signum != 0) n = a.remainder(a = n);
        return a.abs();
    }

    @Since(9) public BigInteger sqrt() {
        if (signum < 0) throw new ArithmeticException("Negative BigInteger");
        BigInteger x = ONE.shiftLeft(bitLength() / 2 + 1);
        while (x.multiply(x).compareTo(this) > 0) x = x.add(divide(x)).shiftRight(1);
        return x;
    }

    /** The Miller-Rabin test. */
    public boolean isProbablePrime(int certainty) {
        if (certainty <= 0) return true;
        BigInteger n = abs(), less = n.subtract(ONE);
        if (n.bitLength() <= 2 || !testBit(0)) return n.bitLength() == 2;
        int twos = less.getLowestSetBit();
        for (int base = 2; base < 42 && valueOf(base).compareTo(less) < 0; base++) {
            BigInteger x = valueOf(base).modPow(less.shiftRight(twos), n);
            if (x.equals(ONE)) continue;
            for (int i = 1; i < twos && !x.equals(less); i++) x = x.multiply(x).mod(n);
            if (!x.equals(less)) return false;
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        BigInteger n = add(ONE);
        while (!n.isProbablePrime(100)) n = n.add(ONE);
        return n;
    }

    public BigInteger shiftLeft(int n) {
        if (n < 0 && signum < 0) return not().shiftLeft(n).not();
        int words = n >> 5;
        int[] shifted = new int[Math.max(0, mag.length + words + 1)];
        for (int i = 0; i < shifted.length; i++) {
            shifted[i] = (int) ((digit(i - words) << 32 | digit(i - words - 1)) << (n & 31) >>> 32);
        }
        return new BigInteger(shifted, signum);
    }

    public BigInteger shiftRight(int n) { return shiftLeft(-n); }
    public BigInteger not() { return negate().subtract(ONE); }

    public BigInteger and(BigInteger n) {
        if (signum < 0) return n.signum < 0 ? not().or(n.not()).not() : n.and(this);
        if (n.signum < 0) return subtract(and(n.not()));
        int[] both = mag.clone();
        for (int i = 0; i < both.length; i++) both[i] &= n.digit(i);
        return new BigInteger(both, 1);
    }

    public BigInteger or(BigInteger n) { return add(n).subtract(and(n)); }
    public BigInteger xor(BigInteger n) { return or(n).subtract(and(n)); }
    public BigInteger setBit(int n) { return or(ONE.shiftLeft(n)); }

    public boolean testBit(int n) {
        return signum < 0 ? !not().testBit(n)
                          : (mag.length > n / 32 && (mag[n / 32] >> n & 1) != 0);
    }

    public int getLowestSetBit() { return and(negate()).bitLength() - 1; }

    public int bitLength() {
        if (signum < 0) return not().bitLength();
        return signum == 0 ? 0
                           : 32 * mag.length - Integer.numberOfLeadingZeros(mag[mag.length - 1]);
    }

    public int bitCount() {
        int count = 0;
        for (int digit : (signum < 0 ? not() : this).mag) count += Integer.bitCount(digit);
        return count;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++)
            bytes[bytes.length - 1 - i] = shiftRight(8 * i).byteValue();
        return bytes;
    }

    public int compareTo(BigInteger n) {
        return signum != n.signum ? Integer.compare(signum, n.signum)
                                  : signum * compareMagnitude(n);
    }

    public BigInteger min(BigInteger n) { return compareTo(n) < 0 ? this : n; }
    public BigInteger max(BigInteger n) { return compareTo(n) > 0 ? this : n; }

    public boolean equals(Object o) {
        return o instanceof BigInteger && compareTo((BigInteger) o) == 0;
    }

    public int hashCode() {
        int hash = 0;
        for (int i = mag.length - 1; i >= 0; i--) hash = 31 * hash + mag[i];
        return hash * signum;
    }

    public int intValue() { return (int) longValue(); }
    public long longValue() { return signum * (digit(1) << 32 | digit(0)); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }

    public int intValueExact() {
        if (bitLength() >= Integer.SIZE)
            throw new ArithmeticException("BigInteger out of int range");
        return intValue();
    }

    public long longValueExact() {
        if (bitLength() >= Long.SIZE) throw new ArithmeticException("BigInteger out of long range");
        return longValue();
    }

    public String toString() { return toString(10); }

    public String toString(int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        if (bitLength() < 64) return Long.toString(longValue(), radix);
        if (signum < 0) return "-" + negate().toString(radix);
        int lowDigits = bitLength() / 2 / (32 - Integer.numberOfLeadingZeros(radix));
        BigInteger[] parts = divideAndRemainder(valueOf(radix).pow(lowDigits));
        String low = parts[1].toString(radix);
        return parts[0].toString(radix) + zeros(lowDigits - low.length()) + low;
    }

    static String zeros(int count) { return new String(new char[count]).replace('\0', '0'); }
}
