package java.lang;

/** The class that stands for no value. It has no objects. */
public final class Void {
    public static final Class<Void> TYPE = Class.primitive("void");

    private Void() {}
}
