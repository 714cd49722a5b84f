package java.lang.reflect;

/** A type such as `T[]`. */
public interface GenericArrayType extends Type {
    Type getGenericComponentType();
}
