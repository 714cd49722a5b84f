package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.SimpleDateFormat;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;

/** One %[index$][flags][width][.precision]conversion of a format string. */
final class FormatSpecifier {
    /** For %t: each letter, then its date pattern. */
    private static final String DATE_PATTERNS =
            "|HHH|Ihh|kH|lh|Mmm|Sss|LSSS|pa|BMMMM|bMMM|AEEEE|aEEE|Yyyyy|yyy|jDDD|mMM|ddd|ed|RHH:mm"
            + "|THH:mm:ss|rhh:mm:ss a|DMM/dd/yy|Fyyyy-MM-dd|cEEE MMM dd HH:mm:ss z yyyy|Zz|zZ|";
    private final String source, flags;
    private final int width, precision;
    private final char conversion;
    int index, end;

    FormatSpecifier(String source, int percent) {
        this.source = source;
        end = percent + 1;
        index = number();
        if (!skip("$")) {
            index = -1;
            end = percent + 1;
        }
        int start = end;
        while (skip("-#+ 0,(<")) {
        }
        flags = source.substring(start, end);
        width = number();
        precision = skip(".") ? number() : -1;
        boolean date = skip("tT");
        if (end == source.length()
                || !date && "bBhHsScCdoxXeEfgG%n".indexOf(source.charAt(end)) < 0) {
            int at = end == source.length() ? Math.min(percent + 1, end - 1) : end;
            throw new UnknownFormatConversionException(source.substring(at, at + 1));
        }
        conversion = source.charAt(date ? end - 1 : end);
        end++;
        if (width < 0 && (has('-') || has('0'))) {
            throw new MissingFormatWidthException(source.substring(percent, end));
        }
        for (char flag : unsuitedFlags().toCharArray()) {
            if (!has(flag)) continue;
            throw new FormatFlagsConversionMismatchException(String.valueOf(flag),
                    Character.toLowerCase(conversion));
        }
    }

    private String unsuitedFlags() {
        if ("bBhHsScC".indexOf(conversion) >= 0) return "#+ 0,(";
        return "oxXeE".indexOf(conversion) >= 0 ? "," : conversion == 'd' ? "#" : "";
    }

    private boolean skip(String any) {
        boolean found = end < source.length() && any.indexOf(source.charAt(end)) >= 0;
        if (found) end++;
        return found;
    }

    private int number() {
        int start = end;
        while (skip("0123456789")) {
        }
        return start == end ? -1 : Integer.parseInt(source.substring(start, end));
    }

    boolean has(char flag) { return flags.indexOf(flag) >= 0; }
    boolean takesArgument() { return conversion != '%' && conversion != 'n'; }

    String format(Object arg) {
        char kind = Character.toLowerCase(conversion);
        String text = convert(kind, arg);
        if (kind != conversion) text = text.toUpperCase();
        String padding = repeat(' ', width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    private static String repeat(char c, int count) {
        return new String(new char[Math.max(0, count)]).replace('\0', c);
    }

    private String cut(String s) {
        return precision < 0 || precision > s.length() ? s : s.substring(0, precision);
    }

    private String convert(char kind, Object arg) {
        if (!takesArgument()) return kind == 'n' ? "\n" : "%";
        if (kind == 'b') return cut(String.valueOf(arg != null && !Boolean.FALSE.equals(arg)));
        if (kind == 's' || arg == null) return cut(String.valueOf(arg));
        if (kind == 'h') return cut(Integer.toHexString(arg.hashCode()));
        if (kind == 't') return date(source.charAt(end - 1), arg);
        int bits = arg instanceof Byte   ? 8
                : arg instanceof Short   ? 16
                : arg instanceof Integer ? 32
                                         : 64;
        if ("efg".indexOf(kind) >= 0) {
            if (arg instanceof Double || arg instanceof Float || arg instanceof BigDecimal) {
                return decimal(kind, (Number) arg);
            }
        } else if (precision >= 0) {
            throw new IllegalFormatPrecisionException(precision);
        } else if (kind == 'c') {
            if (arg instanceof Character) return arg.toString();
            if (bits < 64) return new String(Character.toChars(((Number) arg).intValue()));
        } else if (bits < 64 || arg instanceof Long || arg instanceof BigInteger) {
            return integer(kind, (Number) arg, bits);
        }
        throw new IllegalFormatConversionException(kind, arg.getClass());
    }

    private String integer(char kind, Number n, int bits) {
        long unsigned = n.longValue() & -1L >>> (64 - bits);
        String digits = kind == 'd'       ? n.toString()
                : n instanceof BigInteger ? ((BigInteger) n).toString(kind == 'x' ? 16 : 8)
                : kind == 'x'             ? Long.toHexString(unsigned)
                                          : Long.toOctalString(unsigned);
        boolean negative = digits.startsWith("-");
        return signed(negative,
                !has('#')             ? ""
                        : kind == 'x' ? "0x"
                                      : "0",
                digits.substring(negative ? 1 : 0));
    }

    private String decimal(char kind, Number n) {
        String text = n instanceof BigDecimal ? n.toString() : Double.toString(n.doubleValue());
        if (text.endsWith("N") || text.endsWith("y")) return text; // NaN or Infinity
        BigDecimal value = new BigDecimal(text).abs();
        int places = precision < 0 ? 6 : precision;
        String suffix = "";
        if (kind != 'f') {
            if (kind == 'g') places = Math.max(0, places - 1);
            value = value.round(new MathContext(places + 1));
            int exponent = value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
            if (kind == 'g' && exponent >= -4 && exponent <= places) {
                places -= exponent;
            } else {
                value = value.movePointLeft(exponent);
                suffix = String.format("e%+03d", exponent);
            }
        }
        return signed(text.startsWith("-"), "",
                value.setScale(places, RoundingMode.HALF_UP).toPlainString() + suffix);
    }

    private String signed(boolean negative, String radix, String digits) {
        StringBuilder text = new StringBuilder(digits);
        int point = digits.contains(".") ? digits.indexOf('.') : digits.length();
        while (has(',') && (point -= 3) > 0) text.insert(point, ',');
        if (negative && has('(')) text.append(')');
        String lead = (negative ? (has('(') ? "(" : "-")
                                      : has('+') ? "+"
                                      : has(' ') ? " "
                                                 : "")
                + radix;
        return lead + repeat('0', has('0') ? width - lead.length() - text.length() : 0) + text;
    }

    private String date(char letter, Object arg) {
        if (arg instanceof Calendar) arg = ((Calendar) arg).getTime();
        if (arg instanceof Long) arg = new Date((Long) arg);
        if (arg instanceof Date && (letter == 'Q' || letter == 's')) {
            return String.valueOf(((Date) arg).getTime() / (letter == 's' ? 1000 : 1));
        }
        int at = DATE_PATTERNS.indexOf("|" + letter);
        if (at < 0) throw new UnknownFormatConversionException("t" + letter);
        String pattern = DATE_PATTERNS.substring(at + 2, DATE_PATTERNS.indexOf('|', at + 1));
        String text;
        if (arg instanceof TemporalAccessor) {
            text = DateTimeFormatter.ofPattern(pattern).format((TemporalAccessor) arg);
        } else if (arg instanceof Date) {
            text = new SimpleDateFormat(pattern).format(arg);
        } else {
            throw new IllegalFormatConversionException(letter, arg.getClass());
        }
        return letter == 'p' ? text.toLowerCase() : text;
    }
}
