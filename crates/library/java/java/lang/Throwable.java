package java.lang;

import java.io.*;
import java.util.*;

/** Something thrown. It records the stack on which it is made, and so keeps those classes alive. */
public class Throwable implements Serializable {
    private transient Object backtrace;
    private String detailMessage;
    /** Itself, until a cause is given. */
    private Throwable cause = this;
    private StackTraceElement[] stackTrace;
    private List<Throwable> suppressedExceptions;
    private boolean refusesSuppressed;

    public Throwable() { fillInStackTrace(); }
    public Throwable(String message) {
        this();
        detailMessage = message;
    }
    public Throwable(String message, Throwable cause) { this(message, cause, true, true); }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    protected Throwable(String message, Throwable cause, boolean suppresses, boolean hasTrace) {
        if (hasTrace) fillInStackTrace();
        refusesSuppressed = !suppresses;
        detailMessage = message;
        this.cause = cause;
    }

    /** A compact record of the current stack, without the frames that are making this object. */
    private native Object capture();
    /** Spells out what capture recorded, innermost frame first. */
    private static native StackTraceElement[] expand(Object backtrace);

    public Throwable fillInStackTrace() {
        backtrace = capture();
        stackTrace = null;
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        if (stackTrace == null) {
            stackTrace = backtrace == null ? new StackTraceElement[0] : expand(backtrace);
        }
        return stackTrace.clone();
    }

    public void setStackTrace(StackTraceElement[] trace) { stackTrace = trace.clone(); }
    public String getMessage() { return detailMessage; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause == this ? null : cause; }

    public Throwable initCause(Throwable cause) {
        if (this.cause != this) {
            throw new IllegalStateException("Can't overwrite cause with "
                    + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    public final synchronized void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (refusesSuppressed) return;
        if (suppressedExceptions == null) suppressedExceptions = new ArrayList<>(1);
        suppressedExceptions.add(other);
    }

    public final synchronized Throwable[] getSuppressed() {
        Throwable[] none = {};
        return suppressedExceptions == null ? none : suppressedExceptions.toArray(none);
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }

    public void printStackTrace() { printStackTrace(System.err); }
    public void printStackTrace(PrintStream out) { out.print(report()); }
    public void printStackTrace(PrintWriter out) { out.print(report()); }

    private String report() {
        StringBuilder text = new StringBuilder();
        report(text, "", "", new StackTraceElement[0], new ArrayList<Throwable>());
        return text.toString();
    }

    private void report(StringBuilder text, String indent, String caption,
            StackTraceElement[] outer, List<Throwable> seen) {
        text.append(indent).append(caption);
        for (Throwable earlier : seen) {
            if (earlier == this) {
                text.append("[CIRCULAR REFERENCE: ").append(this).append("]\n");
                return;
            }
        }
        seen.add(this);
        text.append(this).append('\n');
        StackTraceElement[] trace = getStackTrace();
        int own = trace.length;
        for (int i = outer.length; own > 0 && i > 0 && trace[own - 1].equals(outer[--i]); ) own--;
        for (int i = 0; i < own; i++) {
            text.append(indent).append("\tat ").append(trace[i]).append('\n');
        }
        if (own < trace.length) text.append(indent + "\t... " + (trace.length - own) + " more\n");
        for (Throwable other : getSuppressed()) {
            other.report(text, indent + "\t", "Suppressed: ", trace, seen);
        }
        if (getCause() != null) getCause().report(text, indent, "Caused by: ", trace, seen);
    }

    /** The JVM's own record of the stack cannot be written, so it is spelled out first. */
    private void writeObject(ObjectOutputStream out) throws IOException {
        getStackTrace();
        out.defaultWriteObject();
    }
}
