package java.lang.invoke;

import java.util.*;

/** Links each lambda and method reference, by making a class for it at run time. */
public class LambdaMetafactory {
    public static final int FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2, FLAG_BRIDGES = 4;

    private LambdaMetafactory() {}

    /**
     * Defines a hidden class whose static `get$Lambda` makes its objects. Null if the types do not
     * fit, or the body is no direct handle's. The JVM links javac's call sites in the same way.
     */
    private static native Class<?> define(Class<?> host, String name, String factory,
            String[] erased, MethodHandle.Body body, String exact, String[] markers,
            boolean isSerializable);

    public static CallSite metafactory(MethodHandles.Lookup caller, String name,
            MethodType factory, MethodType erased, MethodHandle body, MethodType exact)
            throws LambdaConversionException {
        return altMetafactory(caller, name, factory, erased, body, exact, 0);
    }

    public static CallSite altMetafactory(MethodHandles.Lookup caller, String name,
            MethodType factory, Object... arguments) throws LambdaConversionException {
        Iterator<Object> next = Arrays.asList(arguments).iterator();
        List<String> erased = new ArrayList<>(), markers = new ArrayList<>();
        erased.add(descriptor(next.next()));
        MethodHandle body = (MethodHandle) next.next();
        String exact = descriptor(next.next());
        int flags = (Integer) next.next();
        for (int i = (flags & FLAG_MARKERS) == 0 ? 0 : (Integer) next.next(); i > 0; i--) {
            markers.add(((Class<?>) next.next()).getName().replace('.', '/'));
        }
        for (int i = (flags & FLAG_BRIDGES) == 0 ? 0 : (Integer) next.next(); i > 0; i--) {
            erased.add(descriptor(next.next()));
        }
        Class<?> made = define(caller.lookupClass(), name, descriptor(factory),
                erased.toArray(new String[0]), body.body, exact, markers.toArray(new String[0]),
                (flags & FLAG_SERIALIZABLE) != 0);
        if (made == null) {
            throw new LambdaConversionException(body + " cannot implement " + name + exact);
        }
        try {
            return new ConstantCallSite(MethodHandles.Lookup.IMPL_LOOKUP.findStatic(made,
                    "get$Lambda", factory));
        } catch (ReflectiveOperationException e) {
            throw new InternalError(e);
        }
    }

    private static String descriptor(Object type) {
        return ((MethodType) type).toMethodDescriptorString();
    }
}
