package sun.util;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.Month;
import java.util.TimeZone;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pattern letters that SimpleDateFormat and DateTimeFormatter share, in English. */
public final class DatePattern {
    private static final Pattern PART =
            Pattern.compile("''|'([^']*)'|([a-zA-Z])\\2*|.", Pattern.DOTALL);
    private DatePattern() {}

    private static String literal(MatchResult m) {
        return m.group(1) != null ? m.group(1) : m.group().substring(0, 1);
    }

    private static String name(Enum<?> constant, int width) {
        String name = constant.name();
        return name.charAt(0) + name.substring(1, width < 4 ? 3 : name.length()).toLowerCase();
    }

    private static String pad(int n, int width) {
        String digits = Integer.toString(n);
        while (digits.length() < width) digits = "0" + digits;
        return digits;
    }

    public static String format(String pattern, LocalDateTime t, TimeZone zone) {
        return PART.matcher(pattern).replaceAll(m ->
                Matcher.quoteReplacement(m.group(2) == null
                                ? literal(m)
                                : field(m.group().charAt(0), m.end() - m.start(), t, zone)));
    }

    private static String field(char letter, int width, LocalDateTime t, TimeZone zone) {
        int offset = zone.getRawOffset() / 60_000;
        switch (letter) {
            case 'y':
            case 'Y':
            case 'u': return pad(width == 2 ? t.getYear() % 100 : t.getYear(), width);
            case 'M': return width < 3 ? pad(t.getMonthValue(), width) : name(t.getMonth(), width);
            case 'd': return pad(t.getDayOfMonth(), width);
            case 'D': return pad(t.toLocalDate().getDayOfYear(), width);
            case 'E': return name(t.getDayOfWeek(), width);
            case 'a': return t.getHour() < 12 ? "AM" : "PM";
            case 'H': return pad(t.getHour(), width);
            case 'h': return pad((t.getHour() + 11) % 12 + 1, width);
            case 'm': return pad(t.getMinute(), width);
            case 's': return pad(t.getSecond(), width);
            case 'S': return pad(t.getNano(), 9).substring(0, Math.min(width, 9));
            case 'z': return zone.getID();
            case 'Z':
                return (offset < 0 ? "-" : "+") + pad(Math.abs(offset / 60 * 100 + offset % 60), 4);
            default:
                throw new IllegalArgumentException("Illegal pattern character '" + letter + "'");
        }
    }

    public static LocalDateTime parse(String pattern, String text, boolean lenient) {
        StringBuilder regex = new StringBuilder(), letters = new StringBuilder();
        for (Matcher m = PART.matcher(pattern); m.find();) {
            if (m.group(2) == null) {
                regex.append(Pattern.quote(literal(m)));
                continue;
            }
            letters.append(m.group(2));
            boolean abuts = m.end() < pattern.length()
                    && pattern.substring(m.end(), m.end() + 1).matches("[yMdHhmsS]");
            regex.append(m.group().matches("MMM+|[Eaz]+") ? "([a-zA-Z]+)"
                            : abuts                       ? "(\\d{" + m.group().length() + "})"
                                                          : "(\\d{1,9})");
        }
        Matcher m = Pattern.compile(regex.toString()).matcher(text);
        if (!m.lookingAt()) throw new DateTimeException("Text does not fit " + pattern);
        int[] f = {1970, 1, 1, 0, 0, 0, 0};
        for (int i = 0; i < letters.length(); i++) {
            String value = m.group(i + 1);
            char letter = letters.charAt(i);
            int slot = "yMdHmsS".indexOf(letter);
            if (letter == 'a') {
                if (value.equalsIgnoreCase("PM")) f[3] += 12;
            } else if (letter == 'h') {
                f[3] += Integer.parseInt(value) % 12;
            } else if (letter == 'M' && value.charAt(0) > '9') {
                f[1] = 0;
                for (Month month : Month.values()) {
                    if (month.name().startsWith(value.toUpperCase())) f[1] = month.getValue();
                }
                Civil.check("MonthOfYear", f[1], 1, 12);
            } else if (slot >= 0) {
                f[slot] = Integer.parseInt(
                        letter == 'S' ? (value + "00000000").substring(0, 9) : value);
                if (letter == 'y' && value.length() == 2) f[0] += 2000;
            }
        }
        return (lenient ? Civil.lenient(f[0], f[1], f[2], f[3], f[4], f[5])
                        : LocalDateTime.of(f[0], f[1], f[2], f[3], f[4], f[5]))
                .plusNanos(f[6]);
    }
}
