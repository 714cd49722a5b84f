package java.math;

/** An exact decimal: a BigInteger, and how many of its digits follow the point. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3,
                            ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6,
                            ROUND_UNNECESSARY = 7;
    public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    private final BigInteger intVal;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        intVal = unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal n) { this(n.intVal, n.scale); }
    public BigDecimal(BigInteger n) { this(n, 0); }
    public BigDecimal(int n) { this((long) n); }
    public BigDecimal(long n) { this(BigInteger.valueOf(n)); }
    public BigDecimal(double n) { this(exactly(n)); }
    public BigDecimal(char[] text) { this(new String(text)); }
    public BigDecimal(char[] text, MathContext mc) { this(new String(text), mc); }
    public BigDecimal(String text, MathContext mc) { this(new BigDecimal(text).round(mc)); }
    public BigDecimal(BigInteger n, MathContext mc) { this(new BigDecimal(n).round(mc)); }
    public BigDecimal(int n, MathContext mc) { this(new BigDecimal(n).round(mc)); }
    public BigDecimal(long n, MathContext mc) { this(new BigDecimal(n).round(mc)); }
    public BigDecimal(double n, MathContext mc) { this(new BigDecimal(n).round(mc)); }

    public BigDecimal(String text) {
        int e = text.toUpperCase().indexOf('E');
        String digits = e < 0 ? text : text.substring(0, e);
        int point = digits.indexOf('.');
        if (point != digits.lastIndexOf('.')) throw new NumberFormatException();
        intVal = new BigInteger(digits.replace(".", ""));
        scale = (point < 0 ? 0 : digits.length() - point - 1)
                - (e < 0 ? 0 : Integer.parseInt(text.substring(e + 1)));
    }

    private static BigDecimal exactly(double n) {
        if (Double.isNaN(n) || Double.isInfinite(n))
            throw new NumberFormatException("Infinite or NaN");
        int twos = 0;
        for (; n != Math.floor(n); n *= 2) twos--;
        for (; Math.abs(n) > 1e18; n /= 2) twos++;
        BigInteger whole = BigInteger.valueOf((long) n);
        return twos >= 0 ? new BigDecimal(whole.shiftLeft(twos))
                         : new BigDecimal(whole.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
    }

    public static BigDecimal valueOf(long n) { return new BigDecimal(n); }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double n) { return new BigDecimal(Double.toString(n)); }

    private static BigInteger shift(BigInteger n, int places) {
        return places <= 0 ? n : n.multiply(BigInteger.TEN.pow(places));
    }

    public int scale() { return scale; }
    public int signum() { return intVal.signum; }
    public int precision() { return intVal.abs().toString().length(); }
    public BigInteger unscaledValue() { return intVal; }
    public BigDecimal negate() { return new BigDecimal(intVal.negate(), scale); }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }

    public BigDecimal add(BigDecimal n) {
        return new BigDecimal(shift(intVal, n.scale - scale).add(shift(n.intVal, scale - n.scale)),
                Math.max(scale, n.scale));
    }

    public BigDecimal subtract(BigDecimal n) { return add(n.negate()); }

    public BigDecimal multiply(BigDecimal n) {
        return new BigDecimal(intVal.multiply(n.intVal), scale + n.scale);
    }

    public BigDecimal pow(int n) { return new BigDecimal(intVal.pow(n), scale * n); }
    public BigDecimal add(BigDecimal n, MathContext mc) { return add(n).round(mc); }
    public BigDecimal subtract(BigDecimal n, MathContext mc) { return subtract(n).round(mc); }
    public BigDecimal multiply(BigDecimal n, MathContext mc) { return multiply(n).round(mc); }

    public BigDecimal pow(int n, MathContext mc) {
        return n < 0 ? ONE.divide(pow(-n), mc) : pow(n).round(mc);
    }

    public BigDecimal divide(BigDecimal n, int newScale, RoundingMode mode) {
        if (n.signum() == 0) throw new ArithmeticException("/ by zero");
        int places = newScale - scale + n.scale, sign = signum() * n.signum();
        BigInteger divisor = shift(n.intVal, -places);
        BigInteger[] qr = shift(intVal, places).divideAndRemainder(divisor);
        int half = qr[1].abs().shiftLeft(1).compareTo(divisor.abs());
        boolean up = qr[1].signum != 0 && roundsUp(mode, sign, half, qr[0].testBit(0));
        return new BigDecimal(qr[0].add(BigInteger.valueOf(up ? sign : 0)), newScale);
    }

    private static boolean roundsUp(RoundingMode mode, int sign, int half, boolean odd) {
        switch (mode) {
            case UP: return true;
            case DOWN: return false;
            case CEILING: return sign > 0;
            case FLOOR: return sign < 0;
            case HALF_UP: return half >= 0;
            case HALF_DOWN: return half > 0;
            case HALF_EVEN: return half > 0 || half == 0 && odd;
            default: throw new ArithmeticException("Rounding necessary");
        }
    }

    public BigDecimal divide(BigDecimal n, int newScale, int mode) {
        return divide(n, newScale, RoundingMode.valueOf(mode));
    }

    public BigDecimal divide(BigDecimal n, RoundingMode mode) { return divide(n, scale, mode); }
    public BigDecimal divide(BigDecimal n, int mode) { return divide(n, scale, mode); }

    public BigDecimal divide(BigDecimal n) {
        if (n.signum() == 0)
            throw new ArithmeticException(
                    signum() == 0 ? "Division undefined" : "Division by zero");
        BigDecimal quotient = divide(n, scale - n.scale + n.intVal.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(n).compareTo(this) == 0) return quotient.strip(scale - n.scale);
        throw new ArithmeticException(
                "Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public BigDecimal divide(BigDecimal n, MathContext mc) {
        if (mc.precision == 0 || signum() == 0 || n.signum() == 0) return divide(n);
        int places = scale - n.scale + mc.precision + n.precision() - precision();
        if (divide(n, places, RoundingMode.DOWN).precision() > mc.precision) places--;
        BigDecimal quotient = divide(n, places, mc.roundingMode).round(mc);
        return quotient.multiply(n).compareTo(this) == 0 ? quotient.strip(scale - n.scale)
                                                         : quotient;
    }

    public BigDecimal divideToIntegralValue(BigDecimal n) {
        int preferred = scale - n.scale;
        return divide(n, 0, RoundingMode.DOWN).setScale(Math.max(0, preferred)).strip(preferred);
    }

    public BigDecimal remainder(BigDecimal n) {
        return subtract(divideToIntegralValue(n).multiply(n));
    }

    public BigDecimal[] divideAndRemainder(BigDecimal n) {
        return new BigDecimal[] {divideToIntegralValue(n), remainder(n)};
    }

    public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }
    public BigDecimal setScale(int scale, int mode) { return divide(ONE, scale, mode); }
    public BigDecimal setScale(int scale, RoundingMode mode) { return divide(ONE, scale, mode); }

    public BigDecimal round(MathContext mc) {
        int extra = precision() - mc.precision;
        return mc.precision == 0 || extra <= 0 ? this
                                               : setScale(scale - extra, mc.roundingMode).round(mc);
    }

    private BigDecimal strip(int leastScale) {
        BigDecimal n = this;
        while (n.scale > leastScale && n.intVal.remainder(BigInteger.TEN).signum == 0)
            n = n.setScale(n.scale - 1);
        return n;
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : strip(Integer.MIN_VALUE);
    }

    public BigDecimal movePointLeft(int n) {
        return new BigDecimal(shift(intVal, -scale - n), Math.max(0, scale + n));
    }

    public BigDecimal movePointRight(int n) { return movePointLeft(-n); }
    public int compareTo(BigDecimal n) { return subtract(n).signum(); }
    public BigDecimal min(BigDecimal n) { return compareTo(n) <= 0 ? this : n; }
    public BigDecimal max(BigDecimal n) { return compareTo(n) >= 0 ? this : n; }

    public boolean equals(Object o) {
        return o instanceof BigDecimal && scale == ((BigDecimal) o).scale
                && intVal.equals(((BigDecimal) o).intVal);
    }

    public int hashCode() { return 31 * intVal.hashCode() + scale; }
    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).intVal; }
    public int intValue() { return toBigInteger().intValue(); }
    public int intValueExact() { return setScale(0).intVal.intValueExact(); }
    public long longValue() { return toBigInteger().longValue(); }
    public long longValueExact() { return setScale(0).intVal.longValueExact(); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }

    public String toPlainString() {
        if (signum() < 0) return "-" + negate().toPlainString();
        if (scale <= 0) return shift(intVal, -scale).toString();
        String digits = BigInteger.zeros(Math.max(0, scale + 1 - precision())) + intVal;
        return new StringBuilder(digits).insert(digits.length() - scale, '.').toString();
    }

    public String toString() {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(intVal, precision() - 1).toPlainString() + (exponent < 0 ? "E" : "E+")
                + exponent;
    }

    public BigDecimal abs(MathContext mc) { return abs().round(mc); }
    public BigDecimal negate(MathContext mc) { return negate().round(mc); }
}
