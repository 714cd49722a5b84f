package java.lang;

import heaplab.Since;
import heaplab.Vm;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The frames of the current thread, as a stream. */
@Since(9)
public final class StackWalker {
    private final boolean keepsClasses;

    public enum Option { RETAIN_CLASS_REFERENCE, SHOW_REFLECT_FRAMES, SHOW_HIDDEN_FRAMES }

    public interface StackFrame {
        String getClassName();
        String getMethodName();
        String getFileName();
        int getLineNumber();
        StackTraceElement toStackTraceElement();
    }

    private StackWalker(boolean keepsClasses) { this.keepsClasses = keepsClasses; }
    public static StackWalker getInstance() { return new StackWalker(false); }
    public static StackWalker getInstance(Option option) { return getInstance(Set.of(option)); }
    public static StackWalker getInstance(Set<Option> options) {
        return new StackWalker(options.contains(Option.RETAIN_CLASS_REFERENCE));
    }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> f) {
        return f.apply(frames());
    }

    public void forEach(Consumer<? super StackFrame> action) { frames().forEach(action); }

    /** The caller is found by name, through the loader of the class that asks. */
    public Class<?> getCallerClass() {
        if (!keepsClasses) throw new UnsupportedOperationException("No RETAIN_CLASS_REFERENCE");
        String name = frames().skip(1).findFirst().get().getClassName();
        try {
            return Class.forName(name, false, Vm.caller().getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new TypeNotPresentException(name, e);
        }
    }

    /** Leaves out this method's frame, and that of the walker's method that called it. */
    private static Stream<StackFrame> frames() {
        return Arrays.stream(new Throwable().getStackTrace()).skip(2).map(e -> new StackFrame() {
            public String getClassName() { return e.getClassName(); }
            public String getMethodName() { return e.getMethodName(); }
            public String getFileName() { return e.getFileName(); }
            public int getLineNumber() { return e.getLineNumber(); }
            public StackTraceElement toStackTraceElement() { return e; }
            public String toString() { return e.toString(); }
        });
    }
}
