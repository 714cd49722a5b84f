package java.math;

import java.io.Serializable;

/** How many digits to keep, and how to round. */
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0),
                                    DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN),
                                    DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN),
                                    DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);
    final int precision;
    final RoundingMode roundingMode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        roundingMode = mode;
    }

    public int getPrecision() { return precision; }
    public RoundingMode getRoundingMode() { return roundingMode; }
    public String toString() { return "precision=" + precision + " roundingMode=" + roundingMode; }
}
