package java.lang.invoke;

/** Links each lambda and method reference, by making a class for it at run time. */
public class LambdaMetafactory {
    public static final int FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2, FLAG_BRIDGES = 4;

    private LambdaMetafactory() {}

    /** Defines a hidden class that calls `body`, and returns a site that makes its objects. */
    public static native CallSite metafactory(MethodHandles.Lookup caller, String name,
            MethodType factory, MethodType erased, MethodHandle body, MethodType exact)
            throws LambdaConversionException;
    /** The same, with more interfaces and bridges. */
    public static native CallSite altMetafactory(MethodHandles.Lookup caller, String name,
            MethodType factory, Object... arguments) throws LambdaConversionException;
}
