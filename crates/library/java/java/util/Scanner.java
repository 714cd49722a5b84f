package java.util;

import heaplab.Since;
import java.io.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads tokens and lines. It takes in a line at a time, and only when it must. */
public final class Scanner implements Iterator<String>, Closeable {
    private final Reader source;
    private final StringBuilder buffer = new StringBuilder();
    private Pattern delimiter = Pattern.compile("\\s+");
    private int tokenEnd;
    private boolean closed;

    public Scanner(Readable source) { this.source = (Reader) source; }
    public Scanner(String source) { this(new StringReader(source)); }
    public Scanner(InputStream source) { this(new InputStreamReader(source)); }

    public Scanner(InputStream source, String charset) {
        this(new InputStreamReader(source, Charset.forName(charset)));
    }

    @Since(10) public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }
    @Since(10) public Scanner(File source, Charset charset) throws IOException {
        this(new FileReader(source, charset));
    }
    public Scanner(Path source) throws IOException { this(Files.newInputStream(source)); }
    public Scanner(Path source, String charset) throws IOException {
        this(source, Charset.forName(charset));
    }
    @Since(10) public Scanner(Path source, Charset charset) throws IOException {
        this(Files.newInputStream(source), charset);
    }
    public Scanner(File source) throws FileNotFoundException { this(new FileInputStream(source)); }

    public Scanner(File source, String charset) throws FileNotFoundException {
        this(new FileInputStream(source), charset);
    }

    public Scanner useDelimiter(String pattern) { return useDelimiter(Pattern.compile(pattern)); }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    private void checkOpen() {
        if (closed) throw new IllegalStateException("Scanner closed");
    }

    private boolean fill() {
        int before = buffer.length();
        try {
            for (int c = 0; c != '\n' && (c = source.read()) >= 0;) buffer.append((char) c);
        } catch (IOException e) { // A Scanner treats a failed read as the end of the input.
        }
        return buffer.length() > before;
    }

    private String peek() {
        checkOpen();
        while (true) {
            Matcher m = delimiter.matcher(buffer);
            int start = m.lookingAt() ? m.end() : 0;
            boolean ended =
                    start < buffer.length() && m.find(start) && (m.end() > start || m.find());
            if (!ended && fill()) continue;
            tokenEnd = ended ? m.start() : buffer.length();
            return start == buffer.length() ? null : buffer.substring(start, tokenEnd);
        }
    }

    private <T> T parse(Function<String, T> parser) {
        String token = peek();
        try {
            return token == null ? null : parser.apply(token);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private <T> T take(Function<String, T> parser) {
        if (peek() == null) {
            buffer.setLength(0);
            throw new NoSuchElementException();
        }
        T value = parse(parser);
        if (value == null) throw new InputMismatchException();
        buffer.delete(0, tokenEnd);
        return value;
    }

    public boolean hasNext() { return peek() != null; }
    public String next() { return take(token -> token); }

    public boolean hasNextLine() {
        checkOpen();
        return buffer.length() > 0 || fill();
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int end = buffer.indexOf("\n");
        if (end < 0) end = buffer.length();
        String line =
                buffer.substring(0, end > 0 && buffer.charAt(end - 1) == '\r' ? end - 1 : end);
        buffer.delete(0, end + 1);
        return line;
    }

    public boolean hasNextInt() { return parse(Integer::valueOf) != null; }
    public int nextInt() { return take(Integer::valueOf); }
    public boolean hasNextLong() { return parse(Long::valueOf) != null; }
    public long nextLong() { return take(Long::valueOf); }
    public boolean hasNextShort() { return parse(Short::valueOf) != null; }
    public short nextShort() { return take(Short::valueOf); }
    public boolean hasNextByte() { return parse(Byte::valueOf) != null; }
    public byte nextByte() { return take(Byte::valueOf); }
    public boolean hasNextFloat() { return parse(Float::valueOf) != null; }
    public float nextFloat() { return take(Float::valueOf); }
    public boolean hasNextDouble() { return parse(Double::valueOf) != null; }
    public double nextDouble() { return take(Double::valueOf); }

    private static Boolean truth(String token) {
        return token.matches("(?i)true|false") ? Boolean.valueOf(token) : null;
    }

    public boolean hasNextBoolean() { return parse(Scanner::truth) != null; }
    public boolean nextBoolean() { return take(Scanner::truth); }
    public BigInteger nextBigInteger() { return take(BigInteger::new); }
    public BigDecimal nextBigDecimal() { return take(BigDecimal::new); }

    public void close() {
        closed = true;
        try {
            source.close();
        } catch (IOException e) { // Nothing is lost: it was only being read.
        }
    }

    public boolean hasNextInt(int radix) { return parse(s -> Integer.parseInt(s, radix)) != null; }
    public int nextInt(int radix) { return take(s -> Integer.parseInt(s, radix)); }
    public boolean hasNextLong(int radix) { return parse(s -> Long.parseLong(s, radix)) != null; }
    public long nextLong(int radix) { return take(s -> Long.parseLong(s, radix)); }

    public boolean hasNextShort(int radix) {
        return parse(s -> Short.parseShort(s, radix)) != null;
    }

    public short nextShort(int radix) { return take(s -> Short.parseShort(s, radix)); }
    public boolean hasNextByte(int radix) { return parse(s -> Byte.parseByte(s, radix)) != null; }
    public byte nextByte(int radix) { return take(s -> Byte.parseByte(s, radix)); }
    public boolean hasNext(String regex) { return hasNext(Pattern.compile(regex)); }

    public boolean hasNext(Pattern pattern) {
        return hasNext() && pattern.matcher(peek()).matches();
    }

    public String next(String regex) { return next(Pattern.compile(regex)); }

    public String next(Pattern pattern) {
        return take(s -> pattern.matcher(s).matches() ? s : null);
    }
}
