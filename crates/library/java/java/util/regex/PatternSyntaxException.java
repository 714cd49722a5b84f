package java.util.regex;

/** A regular expression is malformed. */
public class PatternSyntaxException extends IllegalArgumentException {
    private final String desc, pattern;
    private final int index;

    public PatternSyntaxException(String desc, String pattern, int index) {
        this.desc = desc;
        this.pattern = pattern;
        this.index = index;
    }

    public String getDescription() { return desc; }
    public String getPattern() { return pattern; }
    public int getIndex() { return index; }

    public String getMessage() {
        if (index < 0) return desc + "\n" + pattern;
        String caret =
                index < pattern.length() ? String.format("\n%" + (index + 1) + "s", "^") : "";
        return desc + " near index " + index + "\n" + pattern + caret;
    }
}
