package java.util;

/** Cuts a string at any of some characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
        this.text = text;
        this.delimiters = delimiters;
        this.returnDelimiters = returnDelimiters;
    }

    private int skip(int i, boolean delimiter) {
        while (i < text.length() && delimiters.indexOf(text.charAt(i)) >= 0 == delimiter) i++;
        return i;
    }

    private int start(int i) { return returnDelimiters ? i : skip(i, true); }
    private int end(int start) { return Math.max(start + 1, skip(start, false)); }
    public boolean hasMoreTokens() { return start(position) < text.length(); }

    public String nextToken() {
        if (!hasMoreTokens()) throw new NoSuchElementException();
        int start = start(position);
        return text.substring(start, position = end(start));
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int i = start(position); i < text.length(); i = start(end(i))) count++;
        return count;
    }

    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }
}
