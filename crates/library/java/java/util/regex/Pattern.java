package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A compiled regular expression: a tree of objects, worth keeping if it is used again. */
public final class Pattern implements Serializable {
    public static final int CASE_INSENSITIVE = 2, MULTILINE = 8, LITERAL = 16, DOTALL = 32,
                            UNICODE_CASE = 64;
    private final String pattern;
    private final int flags;
    final transient Node root;
    final transient int groupCount;
    final transient Map<String, Integer> namedGroups;

    private Pattern(String pattern, int flags) {
        this.pattern = pattern;
        this.flags = flags;
        Parser parser = new Parser(pattern, flags);
        root = parser.parse();
        groupCount = parser.groups;
        namedGroups = parser.names;
    }

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }
    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String s) { return "\\Q" + s.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }
    public Matcher matcher(CharSequence input) { return new Matcher(this, input); }
    public String pattern() { return pattern; }
    public int flags() { return flags; }
    public String toString() { return pattern; }
    public Predicate<String> asPredicate() { return s -> matcher(s).find(); }
    public Stream<String> splitAsStream(CharSequence input) { return Arrays.stream(split(input)); }
    public String[] split(CharSequence input) { return split(input, 0); }

    public String[] split(CharSequence input, int limit) {
        Matcher m = matcher(input);
        List<String> parts = new ArrayList<>();
        int done = 0;
        while (parts.size() + 1 != limit && m.find()) {
            if (m.end() > 0) parts.add(m.text.substring(done, m.start()));
            done = m.end();
        }
        parts.add(m.text.substring(done));
        while (limit == 0 && done > 0 && !parts.isEmpty() && parts.getLast().isEmpty())
            parts.removeLast();
        return parts.toArray(new String[0]);
    }

    private Object readResolve() { return new Pattern(pattern, flags); }
}
