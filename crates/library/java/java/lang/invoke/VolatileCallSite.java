package java.lang.invoke;

/** A call site whose new target every thread sees at once. */
public class VolatileCallSite extends CallSite {
    public VolatileCallSite(MethodHandle target) { super(target); }
    public VolatileCallSite(MethodType type) { super(type); }
}
