package java.net;

/** Text is not a URI. */
public class URISyntaxException extends Exception {
    public URISyntaxException(String input, String reason) { this(input, reason, -1); }
    public URISyntaxException(String input, String reason, int index) {
        super(reason + (index < 0 ? "" : " at index " + index) + ": " + input);
    }
}
