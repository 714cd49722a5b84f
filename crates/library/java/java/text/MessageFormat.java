package java.text;

import java.util.Date;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills {0}, {1,number,#.#} and {2,date,yyyy} into a message. */
public class MessageFormat extends Format {
    private static final Pattern PART =
            Pattern.compile("''|'([^']*)'?|\\{(\\d+)(?:,\\s*(\\w+)(?:,([^}]*))?)?\\}");
    private final String pattern;

    public MessageFormat(String pattern) { this.pattern = pattern; }
    String text(Object value) { return format(pattern, (Object[]) value); }

    public static String format(String pattern, Object... args) {
        return PART.matcher(pattern).replaceAll(m -> Matcher.quoteReplacement(fill(m, args)));
    }

    private static String fill(MatchResult m, Object[] args) {
        if (m.group(2) == null) return m.group(1) == null ? "'" : m.group(1);
        int index = Integer.parseInt(m.group(2));
        if (args == null || index >= args.length) return "{" + index + "}";
        Object arg = args[index];
        String type = m.group(3), style = m.group(4);
        if (arg instanceof Number) {
            return (style == null                      ? NumberFormat.getInstance()
                            : style.equals("integer")  ? NumberFormat.getIntegerInstance()
                            : style.equals("percent")  ? NumberFormat.getPercentInstance()
                            : style.equals("currency") ? NumberFormat.getCurrencyInstance()
                                                       : new DecimalFormat(style))
                    .format(arg);
        }
        if (!(arg instanceof Date)) return String.valueOf(arg);
        return (style != null                 ? new SimpleDateFormat(style)
                        : type == null        ? DateFormat.getInstance()
                        : type.equals("time") ? DateFormat.getTimeInstance()
                                              : DateFormat.getDateInstance())
                .format(arg);
    }
}
