package java.lang.reflect;

/** A type as the source wrote it, with its type arguments. */
public interface Type {
    default String getTypeName() { return toString(); }
}
