package java.lang.reflect;

/** A type such as `List<String>`. */
public interface ParameterizedType extends Type {
    Type[] getActualTypeArguments();
    Type getRawType();
    Type getOwnerType();
}
