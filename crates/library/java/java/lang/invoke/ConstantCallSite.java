package java.lang.invoke;

/** A call site whose target never changes. */
public class ConstantCallSite extends CallSite {
    public ConstantCallSite(MethodHandle target) { super(target); }

    public final void setTarget(MethodHandle next) { throw new UnsupportedOperationException(); }
}
