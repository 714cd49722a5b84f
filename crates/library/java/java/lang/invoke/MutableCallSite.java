package java.lang.invoke;

/** A call site that can be pointed at another target. */
public class MutableCallSite extends CallSite {
    public MutableCallSite(MethodHandle target) { super(target); }
    public MutableCallSite(MethodType type) { super(type); }
}
