package java.util;

/** A flag needs a width. */
public class MissingFormatWidthException extends IllegalFormatException {
    public MissingFormatWidthException(String specifier) { super(specifier); }
}
