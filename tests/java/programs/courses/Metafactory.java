// jdk: 8
import java.lang.invoke.*;
import java.util.function.Supplier;

/** A lambda made by hand. */
public class Metafactory {
    static String hi() { return "hi"; }

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup l = MethodHandles.lookup();
        MethodType t = MethodType.methodType(String.class);
        CallSite s = LambdaMetafactory.metafactory(l, "get", MethodType.methodType(Supplier.class),
                MethodType.methodType(Object.class), l.findStatic(Metafactory.class, "hi", t), t);
        System.out.println(((Supplier<?>) s.getTarget().invoke()).get());
    }
}
