package java.time.format;

import java.time.DateTimeException;

/** Text is not a date or time in the expected format. */
public class DateTimeParseException extends DateTimeException {
    private final String parsedString;
    private final int errorIndex;

    public DateTimeParseException(String message, CharSequence text, int index) {
        super(message);
        parsedString = text.toString();
        errorIndex = index;
    }

    public String getParsedString() { return parsedString; }
    public int getErrorIndex() { return errorIndex; }
}
