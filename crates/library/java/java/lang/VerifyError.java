package java.lang;

/** The verifier refused a method's bytecode. */
public class VerifyError extends LinkageError {
    public VerifyError() {}
    public VerifyError(String message) { super(message); }
}
