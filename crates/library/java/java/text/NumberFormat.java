package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns numbers into text and back, as in the US. */
public abstract class NumberFormat extends Format {
    int minInteger, minFraction, maxFraction;
    boolean grouping;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}
    public static final NumberFormat getInstance() { return new DecimalFormat(); }
    public static NumberFormat getInstance(Locale locale) { return getInstance(); }
    public static final NumberFormat getNumberInstance() { return getInstance(); }
    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(); }
    public static final NumberFormat getIntegerInstance() { return new DecimalFormat("#,##0"); }
    public static final NumberFormat getPercentInstance() { return new DecimalFormat("#,##0%"); }

    public static final NumberFormat getCurrencyInstance() {
        return new DecimalFormat("$#,##0.00");
    }

    public final String format(double n) { return text(n); }
    public final String format(long n) { return text(n); }

    public Number parse(String text) throws ParseException {
        Matcher m = Pattern.compile("\\$?(-?[\\d,]*\\.?\\d+(?:E-?\\d+)?)(%?)").matcher(text);
        if (!m.lookingAt()) throw new ParseException("Unparseable number: \"" + text + "\"", 0);
        BigDecimal n =
                new BigDecimal(m.group(1).replace(",", "")).movePointLeft(2 * m.group(2).length());
        if (n.compareTo(BigDecimal.valueOf(n.longValue())) == 0) return n.longValue();
        return n.doubleValue();
    }

    public void setGroupingUsed(boolean used) { grouping = used; }
    public void setRoundingMode(RoundingMode mode) { rounding = mode; }
    public void setMinimumIntegerDigits(int n) { minInteger = n; }

    public void setMinimumFractionDigits(int n) {
        minFraction = n;
        maxFraction = Math.max(maxFraction, n);
    }

    public void setMaximumFractionDigits(int n) {
        maxFraction = n;
        minFraction = Math.min(minFraction, n);
    }

    public static NumberFormat getCurrencyInstance(Locale locale) { return getCurrencyInstance(); }
    public static NumberFormat getPercentInstance(Locale locale) { return getPercentInstance(); }
}
