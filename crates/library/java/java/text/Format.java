package java.text;

import java.io.Serializable;

/** Turns values into text. Only the library's own formats can extend it. */
public abstract class Format implements Serializable, Cloneable {
    Format() {}
    abstract String text(Object value);
    public final String format(Object value) { return text(value); }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
