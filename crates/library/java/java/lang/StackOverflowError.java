package java.lang;

/** A thread's stack has no room for another frame. */
public class StackOverflowError extends VirtualMachineError {
    public StackOverflowError() {}
    public StackOverflowError(String message) { super(message); }
}
