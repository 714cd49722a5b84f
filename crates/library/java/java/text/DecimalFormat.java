package java.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formats numbers by a pattern such as #,##0.00. */
public class DecimalFormat extends NumberFormat {
    private static final Pattern SHAPE =
            Pattern.compile("((?:'.*?'|[^#0,.])*)([#0,]*)\\.?([#0]*)(?:E(0+))?(.*)");
    private String prefix, suffix, negativePrefix, negativeSuffix;
    private int groupingSize, exponentDigits;

    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { applyPattern(pattern); }

    public void applyPattern(String pattern) {
        String[] signs = pattern.split(";");
        Matcher m = SHAPE.matcher(signs[0]),
                negative = SHAPE.matcher(signs.length > 1 ? signs[1] : "-" + signs[0]);
        if (!m.matches() || !negative.matches())
            throw new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
        prefix = m.group(1);
        suffix = m.group(5);
        negativePrefix = negative.group(1);
        negativeSuffix = negative.group(5);
        String whole = m.group(2);
        grouping = whole.contains(",");
        groupingSize = grouping ? whole.length() - whole.lastIndexOf(',') - 1 : 3;
        minInteger = whole.replaceAll("[#,]", "").length();
        minFraction = m.group(3).replace("#", "").length();
        maxFraction = m.group(3).length();
        if (minInteger + minFraction == 0 && !whole.isEmpty()) minInteger = 1;
        exponentDigits = m.group(4) == null ? 0 : m.group(4).length();
    }

    public void setGroupingSize(int size) { groupingSize = size; }

    String text(Object value) {
        if (!(value instanceof Number))
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        String plain = value.toString();
        if (plain.equals("NaN")) return plain;
        boolean negative = plain.startsWith("-"),
                binary = value instanceof Double || value instanceof Float;
        String digits = "\u221E";
        int percent = (prefix + suffix).contains("%") ? 100 : 1;
        if (!binary) {
            digits = digits(new BigDecimal(plain).multiply(new BigDecimal(percent)));
        } else if (!plain.endsWith("y")) {
            double n = ((Number) value).doubleValue() * percent;
            BigDecimal shortest = BigDecimal.valueOf(n).stripTrailingZeros();
            // What looks like a tie is settled by the exact binary value.
            boolean tie = shortest.scale() == maxFraction + 1 && rounding.name().startsWith("HALF");
            digits = digits(tie ? new BigDecimal(n) : shortest);
        }
        return (negative ? negativePrefix + digits + negativeSuffix : prefix + digits + suffix)
                .replace("'", "");
    }

    private String digits(BigDecimal n) {
        int exponent = 0;
        if (exponentDigits > 0 && n.signum() != 0) {
            n = n.round(new MathContext(minInteger + maxFraction, rounding));
            exponent = n.precision() - n.scale() - minInteger;
        }
        n = n.movePointLeft(exponent).setScale(maxFraction, rounding).abs().stripTrailingZeros();
        StringBuilder text =
                new StringBuilder(n.setScale(Math.max(minFraction, n.scale())).toPlainString());
        if (minInteger == 0 && text.indexOf("0.") == 0) text.deleteCharAt(0);
        int point = text.indexOf(".") < 0 ? text.length() : text.indexOf(".");
        for (; point < minInteger; point++) text.insert(0, '0');
        while (grouping && groupingSize > 0 && (point -= groupingSize) > 0) text.insert(point, ',');
        if (exponentDigits == 0) return text.toString();
        return text + (exponent < 0 ? "E-" : "E")
                + String.format("%0" + exponentDigits + "d", Math.abs(exponent));
    }
}
