package java.util;

/** Joins strings with a delimiter between them. */
public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private StringBuilder value;
    private String emptyValue;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence text) {
        value = (value == null ? new StringBuilder() : value.append(delimiter)).append(text);
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.value == null ? this : add(other.value.toString());
    }

    public int length() { return toString().length(); }

    public String toString() {
        if (value != null) return prefix + value + suffix;
        return emptyValue != null ? emptyValue : prefix + suffix;
    }
}
