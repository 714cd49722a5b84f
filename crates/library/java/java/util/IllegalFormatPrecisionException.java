package java.util;

/** The conversion takes no precision. */
public class IllegalFormatPrecisionException extends IllegalFormatException {
    public IllegalFormatPrecisionException(int precision) { super(String.valueOf(precision)); }
}
