package java.nio.charset;

/** The charsets that every JVM has. */
public final class StandardCharsets {
    public static final Charset US_ASCII = named("US-ASCII"), ISO_8859_1 = named("ISO-8859-1");
    public static final Charset UTF_8 = named("UTF-8"), UTF_16 = named("UTF-16");
    public static final Charset UTF_16BE = named("UTF-16BE"), UTF_16LE = named("UTF-16LE");

    private StandardCharsets() {}

    private static Charset named(String name) { return new Charset(name) {}; }
}
