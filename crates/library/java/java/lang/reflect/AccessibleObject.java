package java.lang.reflect;

import heaplab.*;
import java.lang.annotation.Annotation;

/** A member whose access checks can be switched off. */
public class AccessibleObject implements AnnotatedElement {
    private boolean override;

    protected AccessibleObject() {}

    public boolean isAccessible() { return override; }
    public void setAccessible(boolean flag) { setAccessible(Vm.caller(), flag); }
    public static void setAccessible(AccessibleObject[] all, boolean flag) {
        for (AccessibleObject each : all) each.setAccessible(Vm.caller(), flag);
    }
    @Since(9) public final boolean trySetAccessible() {
        return override = override || isOpenTo(Vm.caller());
    }
    @Since(9) public final boolean canAccess(Object object) {
        return override || Members.canAccess(Vm.caller(), (Member) this, object);
    }

    private void setAccessible(Class<?> caller, boolean flag) {
        if (flag && this instanceof Member && !isOpenTo(caller)) {
            Class<?> owner = ((Member) this).getDeclaringClass();
            throw new InaccessibleObjectException("Unable to make "
                    + (this instanceof Field ? "field " : "") + this + " accessible: "
                    + owner.getModule() + " does not \"opens " + owner.getPackageName() + "\" to "
                    + caller.getModule());
        }
        override = flag;
    }

    /** From JDK 16 on, the library's insides are closed unless --add-opens opens them. */
    private boolean isOpenTo(Class<?> caller) {
        Class<?> owner = ((Member) this).getDeclaringClass();
        if (Vm.jdk() < 16 || owner.getClassLoader() != null
                || owner.getPackageName().equals("sun.misc")) {
            return true;
        }
        for (String flag : Vm.flags()) {
            if (flag.endsWith("/" + owner.getPackageName() + "=ALL-UNNAMED")) return true;
        }
        return Members.canAccess(caller, (Member) this, null);
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return getDeclaredAnnotation(type);
    }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return Annotations.of(this); }
}
