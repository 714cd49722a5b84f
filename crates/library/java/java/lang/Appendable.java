package java.lang;

import java.io.IOException;

/** Somewhere to add text. */
public interface Appendable {
    Appendable append(char c) throws IOException;
    Appendable append(CharSequence text) throws IOException;
    Appendable append(CharSequence text, int begin, int end) throws IOException;
}
