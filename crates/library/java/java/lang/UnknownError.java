package java.lang;

/** The JVM failed, and cannot say why. */
public class UnknownError extends VirtualMachineError {
    public UnknownError() {}
    public UnknownError(String message) { super(message); }
}
