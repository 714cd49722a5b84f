package java.lang;

/** There is no room, even after a collection. The message says where. */
public class OutOfMemoryError extends VirtualMachineError {
    public OutOfMemoryError() {}
    public OutOfMemoryError(String message) { super(message); }
}
