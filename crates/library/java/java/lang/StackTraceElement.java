package java.lang;

import heaplab.Since;
import java.io.Serializable;
import java.util.Objects;

/** One frame of a stack trace, as text. */
public final class StackTraceElement implements Serializable {
    private final String declaringClass, methodName, fileName;
    private final int lineNumber;
    /** The JVM sets this for the library's frames, from JDK 9 on. */
    private String moduleName;

    public StackTraceElement(String declaringClass, String methodName, String fileName, int line) {
        this.declaringClass = Objects.requireNonNull(declaringClass, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        lineNumber = line;
    }

    public String getClassName() { return declaringClass; }
    public String getMethodName() { return methodName; }
    public String getFileName() { return fileName; }
    public int getLineNumber() { return lineNumber; }
    @Since(9) public String getModuleName() { return moduleName; }
    public boolean isNativeMethod() { return lineNumber == -2; }
    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }
    public int hashCode() {
        return 31 * (31 * (31 * declaringClass.hashCode() + methodName.hashCode())
                + Objects.hashCode(fileName)) + lineNumber;
    }

    public String toString() {
        String place = fileName == null ? "Unknown Source" : lineNumber < 0 ? fileName
                : fileName + ":" + lineNumber;
        if (isNativeMethod()) place = "Native Method";
        return (moduleName == null ? "" : moduleName + "/") + declaringClass + "." + methodName
                + "(" + place + ")";
    }
}
