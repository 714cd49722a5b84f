package java.lang;

import heaplab.*;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.reflect.*;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.*;

/** The object on the heap that stands for a loaded class. It keeps the class's loader alive. */
public final class Class<T> implements Serializable, GenericDeclaration, Type, AnnotatedElement {
    private static final int ANNOTATION = 0x2000, ENUM = 0x4000, SYNTHETIC = 0x1000;

    // The JVM makes these objects, sets the next three fields, and adds the class's statics.
    private transient int id;
    private transient Class<?> arrayClass;
    private final ClassLoader classLoader;
    private transient String name;
    private transient T[] enumConstants;
    transient Error initializationFailure;
    private transient Annotation[] declaredAnnotations;

    private Class(ClassLoader loader) { classLoader = loader; }

    /**
     * Resolves a binary or array name through a loader, which may be null, without initializing.
     */
    private static native Class<?> resolve(String name, ClassLoader loader)
            throws ClassNotFoundException;
    /** The class of a primitive type or of void, by its keyword. */
    static native <T> Class<T> primitive(String name);
    /** The binary name, as in "java.util.Map$Entry" or "[I". */
    private native String binaryName();
    /** The name in the InnerClasses attribute: empty if anonymous, and null if top-level. */
    private native String innerName();
    /** The Signature attribute, or null. */
    private native String signature();
    /**
     * New objects for the members that the class declares, in the order of its file. A null name
     * stands for any. The JVM leaves out the members of the library that it relies on.
     */
    private native Field[] fields(String name, boolean onlyPublic);
    private native Method[] methods(String name, boolean onlyPublic);
    private native Constructor<?>[] constructors(String name, boolean onlyPublic);
    /** The two parts of the EnclosingMethod attribute, or null. */
    private native Class<?> classAroundCode();
    private native Executable enclosingExecutable();
    /** The NestHost attribute or null, and the NestMembers attribute or an empty array. */
    private native Class<?> claimedNestHost();
    private native Class<?>[] claimedNestMembers();
    /** These answer from the loaded class, each as its name says. */
    public native boolean isInstance(Object object);
    public native boolean isAssignableFrom(Class<?> other);
    public native boolean isPrimitive();
    public native int getModifiers();
    public native Class<? super T> getSuperclass();
    public native Class<?>[] getInterfaces();
    public native Class<?> getComponentType();
    public native Class<?> getDeclaringClass();
    public native Class<?>[] getDeclaredClasses();
    public native boolean desiredAssertionStatus();
    @Since(15) public native boolean isHidden();
    @Since(16) public native boolean isRecord();
    @Since(16) public native RecordComponent[] getRecordComponents();
    @Since(17) public native Class<?>[] getPermittedSubclasses();

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, Vm.caller().classLoader);
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader)
            throws ClassNotFoundException {
        Class<?> type = resolve(Objects.requireNonNull(name), loader);
        if (initialize) Vm.initialize(type);
        return type;
    }

    @Since(9) public static Class<?> forName(Module module, String name) {
        try {
            Class<?> type = resolve(name, module.getClassLoader());
            return type.getModule() == module ? type : null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            Constructor<T> constructor = getDeclaredConstructor();
            Members.checkAccess(Vm.caller(), constructor, null);
            return constructor.newInstance();
        } catch (NoSuchMethodException e) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(e);
        } catch (InvocationTargetException e) {
            throw Vm.<RuntimeException>rethrow(e.getCause());
        }
    }

    public ClassLoader getClassLoader() { return classLoader; }
    public String getName() { return name != null ? name : (name = binaryName()); }
    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }

    public String toGenericString() {
        if (isPrimitive() || isArray() && Vm.jdk() > 8) return getTypeName();
        String modifiers = Modifier.toString(getModifiers() & Modifier.classModifiers());
        String kind = isAnnotation() ? "@interface" : isInterface() ? "interface"
                : isEnum() ? "enum" : isRecord() ? "record" : "class";
        return (modifiers + " " + kind).trim() + " " + getName()
                + Signatures.declare(getTypeParameters());
    }

    public String getSimpleName() {
        if (isArray()) return getComponentType().getSimpleName() + "[]";
        String inner = innerName();
        return inner != null ? inner : getName().substring(getName().lastIndexOf('.') + 1);
    }

    public String getCanonicalName() {
        if (isHidden() || isLocalClass() || isAnonymousClass()) return null;
        Class<?> base = isArray() ? getComponentType() : getDeclaringClass();
        if (base == null) return getName();
        String start = base.getCanonicalName();
        return start == null ? null : start + (isArray() ? "[]" : "." + getSimpleName());
    }

    @Since(9) public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang"
                : getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
    }

    public Package getPackage() {
        if (isArray() || isPrimitive() || Vm.jdk() == 8 && getPackageName().isEmpty()) return null;
        return Package.of(classLoader, getPackageName());
    }

    @Since(9) public Module getModule() {
        return classLoader == null ? Module.of(getPackageName()) : classLoader.getUnnamedModule();
    }
    public ProtectionDomain getProtectionDomain() { return ClassLoader.domainOf(this); }

    @Since(12) public String descriptorString() {
        if (this == long.class) return "J";
        if (this == boolean.class) return "Z";
        if (isPrimitive()) return getName().substring(0, 1).toUpperCase();
        return (isArray() ? getName() : "L" + getName() + ";").replace('.', '/');
    }

    public boolean isArray() { return getComponentType() != null; }
    public boolean isInterface() { return Modifier.isInterface(getModifiers()); }
    public boolean isAnnotation() { return (getModifiers() & ANNOTATION) != 0; }
    public boolean isSynthetic() { return (getModifiers() & SYNTHETIC) != 0; }
    public boolean isEnum() {
        return (getModifiers() & ENUM) != 0 && getSuperclass() == Enum.class;
    }
    public boolean isAnonymousClass() { return "".equals(innerName()); }
    public boolean isMemberClass() { return getDeclaringClass() != null; }
    public boolean isLocalClass() {
        return innerName() != null && !isAnonymousClass() && !isMemberClass();
    }
    @Since(11) public boolean isNestmateOf(Class<?> other) {
        return getNestHost() == other.getNestHost();
    }
    @Since(12) public Class<?> componentType() { return getComponentType(); }
    @Since(12) public Class<?> arrayType() { return Array.newInstance(this, 0).getClass(); }
    @Since(17) public boolean isSealed() { return getPermittedSubclasses() != null; }

    public Class<?> getEnclosingClass() {
        return classAroundCode() != null ? classAroundCode() : getDeclaringClass();
    }
    public Method getEnclosingMethod() {
        Executable found = enclosingExecutable();
        return found instanceof Method ? (Method) found : null;
    }
    public Constructor<?> getEnclosingConstructor() {
        Executable found = enclosingExecutable();
        return found instanceof Constructor ? (Constructor<?>) found : null;
    }

    @Since(11) public Class<?> getNestHost() {
        try {
            Class<?> host = claimedNestHost();
            return host != null && host.classLoader == classLoader ? host : this;
        } catch (LinkageError e) {
            return this;
        }
    }

    @Since(11) public Class<?>[] getNestMembers() {
        Class<?>[] members = getNestHost().claimedNestMembers();
        Class<?>[] all = new Class<?>[members.length + 1];
        all[0] = getNestHost();
        System.arraycopy(members, 0, all, 1, members.length);
        return all;
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to "
                + getName());
    }

    public <U> Class<? extends U> asSubclass(Class<U> parent) {
        if (!parent.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public T[] getEnumConstants() {
        if (!isEnum()) return null;
        try {
            if (enumConstants == null) {
                enumConstants = (T[]) getDeclaredMethod("values").invoke(null);
            }
            return enumConstants.clone();
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    public Field[] getDeclaredFields() { return fields(null, false); }
    public Method[] getDeclaredMethods() { return methods(null, false); }
    public Constructor<?>[] getDeclaredConstructors() { return constructors(null, false); }
    public Field[] getFields() { return publicFields(null); }
    public Method[] getMethods() { return publicMethods(null); }
    public Constructor<?>[] getConstructors() { return constructors(null, true); }

    private Field[] publicFields(String name) {
        Set<Field> all = new LinkedHashSet<>(Arrays.asList(fields(name, true)));
        for (Class<?> type : getInterfaces()) Collections.addAll(all, type.publicFields(name));
        if (getSuperclass() != null) Collections.addAll(all, getSuperclass().publicFields(name));
        return all.toArray(new Field[0]);
    }

    private Method[] publicMethods(String name) {
        List<Method> all = new ArrayList<>(Arrays.asList(methods(name, true)));
        if (getSuperclass() != null) inherit(all, getSuperclass(), name);
        for (Class<?> type : getInterfaces()) inherit(all, type, name);
        return all.toArray(new Method[0]);
    }

    private static void inherit(List<Method> methods, Class<?> parent, String name) {
        next:
        for (Method method : parent.publicMethods(name)) {
            if (parent.isInterface() && Modifier.isStatic(method.getModifiers())) continue;
            for (int i = 0; i < methods.size(); i++) {
                Method known = methods.get(i);
                if (matches(known, method.getName(), method.getParameterTypes())
                        && known.getReturnType() == method.getReturnType()) {
                    Class<?> owner = known.getDeclaringClass();
                    if (owner.isInterface() && owner.isAssignableFrom(method.getDeclaringClass())) {
                        methods.set(i, method);
                    }
                    continue next;
                }
            }
            methods.add(method);
        }
    }

    public Class<?>[] getClasses() {
        List<Class<?>> found = new ArrayList<>();
        for (Class<?> each : getDeclaredClasses()) {
            if (Modifier.isPublic(each.getModifiers())) found.add(each);
        }
        if (getSuperclass() != null) Collections.addAll(found, getSuperclass().getClasses());
        return found.toArray(new Class<?>[0]);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return first(publicFields(Objects.requireNonNull(name)), name);
    }
    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return first(fields(Objects.requireNonNull(name), false), name);
    }
    public Method getMethod(String name, Class<?>... types) throws NoSuchMethodException {
        return (Method) find(publicMethods(Objects.requireNonNull(name)), name, types);
    }
    public Method getDeclaredMethod(String name, Class<?>... types) throws NoSuchMethodException {
        return (Method) find(methods(Objects.requireNonNull(name), false), name, types);
    }
    public Constructor<T> getConstructor(Class<?>... types) throws NoSuchMethodException {
        return (Constructor<T>) find(getConstructors(), "<init>", types);
    }
    public Constructor<T> getDeclaredConstructor(Class<?>... types) throws NoSuchMethodException {
        return (Constructor<T>) find(getDeclaredConstructors(), "<init>", types);
    }

    private static boolean matches(Executable member, String name, Class<?>[] types) {
        return (member instanceof Constructor || name.equals(member.getName()))
                && Arrays.equals(member.getParameterTypes(), types);
    }

    private static Field first(Field[] fields, String name) throws NoSuchFieldException {
        if (fields.length == 0) throw new NoSuchFieldException(name);
        return fields[0];
    }

    private Executable find(Executable[] members, String name, Class<?>[] types)
            throws NoSuchMethodException {
        if (types == null) types = new Class<?>[0];
        Executable found = null;
        for (Executable member : members) {
            // A bridge shares its parameters with the method that it calls, which is preferred.
            if (matches(member, name, types) && (found == null || found.isSynthetic())) {
                found = member;
            }
        }
        if (found != null) return found;
        StringJoiner call = new StringJoiner(Vm.jdk() == 8 ? ", " : ",", getName() + "." + name
                + "(", ")");
        for (Class<?> type : types) call.add(type == null ? "null" : type.getName());
        throw new NoSuchMethodException(call.toString());
    }

    public TypeVariable<Class<T>>[] getTypeParameters() {
        return new Signatures(this, signature()).variables();
    }

    public Type getGenericSuperclass() {
        return signature() == null || isInterface() ? getSuperclass()
                : new Signatures(this, signature()).types()[0];
    }

    public Type[] getGenericInterfaces() {
        if (signature() == null) return getInterfaces();
        Type[] types = new Signatures(this, signature()).types();
        return Arrays.copyOfRange(types, 1, types.length);
    }

    public Annotation[] getDeclaredAnnotations() {
        if (declaredAnnotations == null) declaredAnnotations = Annotations.of(this);
        return declaredAnnotations.clone();
    }

    public Annotation[] getAnnotations() {
        Map<Class<?>, Annotation> all = new LinkedHashMap<>();
        if (getSuperclass() != null) {
            for (Annotation each : getSuperclass().getAnnotations()) {
                if (each.annotationType().isAnnotationPresent(Inherited.class)) {
                    all.put(each.annotationType(), each);
                }
            }
        }
        for (Annotation each : getDeclaredAnnotations()) all.put(each.annotationType(), each);
        return all.values().toArray(new Annotation[0]);
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return Annotations.find(getAnnotations(), type);
    }

    public URL getResource(String name) {
        if (name.startsWith("/")) name = name.substring(1);
        else if (!getPackageName().isEmpty()) name = getPackageName().replace('.', '/') + "/"
                + name;
        return classLoader == null ? ClassLoader.getSystemResource(name)
                : classLoader.getResource(name);
    }

    public InputStream getResourceAsStream(String name) {
        return ClassLoader.open(getResource(name));
    }
}
