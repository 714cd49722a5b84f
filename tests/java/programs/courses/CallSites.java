// jdk: 8
import java.lang.invoke.*;

/** What invokedynamic does, by hand. */
public class CallSites {
    static void hello(String s) { System.out.println("hello " + s); }

    static CallSite boot(MethodHandles.Lookup l, String n, MethodType t) throws Throwable {
        return new ConstantCallSite(l.findStatic(CallSites.class, n, t));
    }

    public static void main(String[] args) throws Throwable {
        MethodType t = MethodType.fromMethodDescriptorString("(Ljava/lang/String;)V", null);
        boot(MethodHandles.lookup(), "hello", t).dynamicInvoker().invokeExact("indy");
    }
}
