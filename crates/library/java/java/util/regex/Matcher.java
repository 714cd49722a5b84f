package java.util.regex;

import heaplab.Since;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;

/** A search for a pattern in a text, which it keeps alive. */
public final class Matcher implements MatchResult {
    private final Pattern parentPattern;
    String text;
    final int[] groups; // the start and end of each
    private int from, appended;

    Matcher(Pattern pattern, CharSequence input) {
        parentPattern = pattern;
        groups = new int[2 * pattern.groupCount + 2];
        reset(input);
    }

    int at(int i) { return i < 0 || i >= text.length() ? -1 : text.codePointAt(i); }

    void capture(int slot, int start, int end) {
        groups[slot] = start;
        groups[slot + 1] = end;
    }

    String captured(int n) {
        return groups[2 * n] < 0 ? null : text.substring(groups[2 * n], groups[2 * n + 1]);
    }

    private boolean matchAt(int start, boolean whole) {
        Arrays.fill(groups, -1);
        return parentPattern.root.match(this, start, end -> {
            if (whole && end < text.length()) return false;
            capture(0, start, end);
            from = end == start ? end + 1 : end;
            return true;
        });
    }

    public Pattern pattern() { return parentPattern; }
    public Matcher reset() { return reset(text); }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        from = appended = 0;
        groups[0] = -1;
        return this;
    }

    public boolean matches() { return matchAt(0, true); }
    public boolean lookingAt() { return matchAt(0, false); }

    public boolean find() {
        for (int i = from; i <= text.length(); i++)
            if (matchAt(i, false)) return true;
        groups[0] = -1;
        return false;
    }

    public boolean find(int start) {
        if (start < 0 || start > text.length())
            throw new IndexOutOfBoundsException("Illegal start index");
        reset().from = start;
        return find();
    }

    private int check(int group) {
        if (groups[0] < 0) throw new IllegalStateException("No match found");
        if (group < 0 || group > groupCount())
            throw new IndexOutOfBoundsException("No group " + group);
        return group;
    }

    private int number(String name) {
        Integer group = parentPattern.namedGroups.get(name);
        if (group == null) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    public int groupCount() { return parentPattern.groupCount; }
    public int start() { return start(0); }
    public int start(int group) { return groups[2 * check(group)]; }
    public int start(String name) { return start(number(name)); }
    public int end() { return end(0); }
    public int end(int group) { return groups[2 * check(group) + 1]; }
    public int end(String name) { return end(number(name)); }
    public String group() { return group(0); }
    public String group(int group) { return captured(check(group)); }
    public String group(String name) { return group(number(name)); }

    public static String quoteReplacement(String s) {
        return s.replace("\\", "\\\\").replace("$", "\\$");
    }

    /** The text since the last match, then the replacement with its $n filled in. */
    private String expand(String replacement) {
        StringBuilder out = new StringBuilder(text.substring(appended, start()));
        for (int i = 0, length = replacement.length(); i < length;) {
            char c = replacement.charAt(i++);
            if (c == '\\' && i == length)
                throw new IllegalArgumentException("character to be escaped is missing");
            if (c != '$') {
                out.append(c == '\\' ? replacement.charAt(i++) : c);
                continue;
            }
            int group = i < length ? Character.digit(replacement.charAt(i++), 10) : -1;
            int close = replacement.indexOf('}', i);
            if (replacement.charAt(i - 1) == '{' && close > 0) {
                group = number(replacement.substring(i, close));
                i = close + 1;
            } else if (group < 0) {
                throw new IllegalArgumentException("Illegal group reference");
            } else {
                for (; i < length; i++) {
                    int digit = Character.digit(replacement.charAt(i), 10);
                    if (digit < 0 || 10 * group + digit > groupCount()) break;
                    group = 10 * group + digit;
                }
            }
            out.append(Objects.toString(group(group), ""));
        }
        appended = end();
        return out.toString();
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        out.append(expand(replacement));
        return this;
    }

    @Since(9) public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(expand(replacement));
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(text.substring(appended));
    }

    @Since(9) public StringBuilder appendTail(StringBuilder out) {
        return out.append(text.substring(appended));
    }

    public String replaceFirst(String replacement) {
        return reset().find() ? expand(replacement) + text.substring(appended) : text;
    }

    @Since(9) public String replaceFirst(Function<MatchResult, String> replacer) {
        return reset().find() ? replaceFirst(replacer.apply(this)) : text;
    }
    public String replaceAll(String replacement) { return replaceAll(match -> replacement); }

    @Since(9) public String replaceAll(Function<MatchResult, String> replacer) {
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder();
        do {
            out.append(expand(replacer.apply(this)));
        } while (find());
        return appendTail(out).toString();
    }
}
