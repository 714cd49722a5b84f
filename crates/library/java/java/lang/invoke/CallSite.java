package java.lang.invoke;

import java.util.Objects;

/** What an invokedynamic instruction is linked to: a holder of the handle that it calls. */
public abstract class CallSite {
    MethodHandle target;

    CallSite(MethodHandle target) { this.target = Objects.requireNonNull(target); }
    CallSite(MethodType type) {
        this(MethodHandle.of(type, arguments -> {
            throw new IllegalStateException("uninitialized call site");
        }));
    }

    public MethodType type() { return target.type(); }
    public MethodHandle getTarget() { return target; }
    public MethodHandle dynamicInvoker() {
        return MethodHandle.of(type(), arguments -> target.body.run(arguments));
    }

    public void setTarget(MethodHandle next) {
        next.checkType(type());
        target = next;
    }
}
