package java.lang.invoke;

import java.io.Serializable;
import java.lang.reflect.Method;

/** What a serializable lambda is written as: enough for its class to make it again. */
public final class SerializedLambda implements Serializable {
    private final Class<?> capturingClass;
    private final String interfaceClass, interfaceMethod, interfaceSignature;
    private final String implClass, implMethod, implSignature, instantiatedType;
    private final int implKind;
    private final Object[] captured;

    public SerializedLambda(Class<?> capturingClass, String interfaceClass, String interfaceMethod,
            String interfaceSignature, int implKind, String implClass, String implMethod,
            String implSignature, String instantiatedType, Object[] captured) {
        this.capturingClass = capturingClass;
        this.interfaceClass = interfaceClass;
        this.interfaceMethod = interfaceMethod;
        this.interfaceSignature = interfaceSignature;
        this.implKind = implKind;
        this.implClass = implClass;
        this.implMethod = implMethod;
        this.implSignature = implSignature;
        this.instantiatedType = instantiatedType;
        this.captured = captured.clone();
    }

    public String getCapturingClass() { return capturingClass.getName().replace('.', '/'); }
    public String getFunctionalInterfaceClass() { return interfaceClass; }
    public String getFunctionalInterfaceMethodName() { return interfaceMethod; }
    public String getFunctionalInterfaceMethodSignature() { return interfaceSignature; }
    public String getImplClass() { return implClass; }
    public String getImplMethodName() { return implMethod; }
    public String getImplMethodSignature() { return implSignature; }
    public String getInstantiatedMethodType() { return instantiatedType; }
    public int getImplMethodKind() { return implKind; }
    public int getCapturedArgCount() { return captured.length; }
    public Object getCapturedArg(int index) { return captured[index]; }

    private Object readResolve() throws ReflectiveOperationException {
        Method maker = capturingClass.getDeclaredMethod("$deserializeLambda$", getClass());
        return maker.invoke(null, this);
    }
}
