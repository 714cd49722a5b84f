package java.io;

import heaplab.Members;
import heaplab.Vm;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Reads what an ObjectOutputStream wrote. Objects are made without their own constructors. */
public class ObjectInputStream extends InputStream implements ObjectInput {
    private final DataInputStream in;
    private final List<Object> handles = new ArrayList<>();
    private ClassLoader loader;
    private Object current;
    private Class<?> currentClass;

    public ObjectInputStream(InputStream in) throws IOException {
        this.in = new DataInputStream(in);
        int magic = readInt();
        if (magic != ObjectOutputStream.MAGIC) {
            throw new StreamCorruptedException(String.format("invalid stream header: %08X", magic));
        }
    }

    /** Runs a constructor of no parameters on an object that already exists. */
    private static native void construct(Constructor<?> constructor, Object object);

    protected Class<?> resolveClass(ObjectStreamClass type)
            throws IOException, ClassNotFoundException {
        Class<?> primitive = Members.primitive(type.getName());
        return primitive != null ? primitive : Class.forName(type.getName(), false, loader);
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        if (loader == null) loader = Vm.caller().getClassLoader();
        int tag = readByte();
        for (; tag == ObjectOutputStream.RESET; tag = readByte()) handles.clear();
        if (tag == ObjectOutputStream.NULL) return null;
        if (tag == ObjectOutputStream.HANDLE) return handles.get(readInt());
        Class<?> type = resolveClass(new ObjectStreamClass(readUTF()));
        int handle = handles.size();
        try {
            handles.set(handle, ObjectStreamClass.substitute(readNew(tag, type), "readResolve"));
        } catch (ClassNotFoundException e) {
            throw e;
        } catch (ReflectiveOperationException e) {
            throw new InvalidClassException(type.getName() + "; no valid constructor");
        }
        return handles.get(handle);
    }

    private Object remember(Object object) {
        handles.add(object);
        return object;
    }

    private Object readNew(int tag, Class<?> type)
            throws IOException, ReflectiveOperationException {
        switch (tag) {
            case ObjectOutputStream.CLASS: return remember(type);
            case ObjectOutputStream.ENUM: return remember(type.getField(readUTF()).get(null));
            case ObjectOutputStream.STRING:
                char[] chars = new char[readInt()];
                for (int i = 0; i < chars.length; i++) chars[i] = readChar();
                return remember(new String(chars));
            case ObjectOutputStream.ARRAY:
                Object array = remember(Array.newInstance(type.getComponentType(), readInt()));
                for (int i = 0; i < Array.getLength(array); i++) {
                    Array.set(array, i, readValue(type.getComponentType()));
                }
                return array;
            case ObjectOutputStream.OBJECT: return type.isRecord() ? readRecord(type)
                    : readOrdinary(type);
            default: throw new StreamCorruptedException(String.format("invalid type code: %02X",
                    tag));
        }
    }

    private Object readRecord(Class<?> type) throws IOException, ReflectiveOperationException {
        remember(null);
        List<Field> fields = ObjectStreamClass.fields(type);
        Class<?>[] types = new Class<?>[fields.size()];
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            values[i] = readValue(types[i] = fields.get(i).getType());
        }
        return type.getDeclaredConstructor(types).newInstance(values);
    }

    private Object readOrdinary(Class<?> type) throws IOException, ReflectiveOperationException {
        if (Externalizable.class.isAssignableFrom(type)) {
            Externalizable object = (Externalizable) remember(type.getConstructor().newInstance());
            object.readExternal(this);
            return object;
        }
        Object object = remember(Vm.allocate(type)), outer = current;
        Class<?> outerClass = currentClass;
        List<Class<?>> levels = ObjectStreamClass.levels(type);
        Constructor<?> base = levels.get(0).getSuperclass().getDeclaredConstructor();
        if (!Members.canAccess(type, base)) throw new NoSuchMethodException();
        construct(base, object);
        for (Class<?> level : levels) {
            current = object;
            currentClass = level;
            if (!ObjectStreamClass.callHook(level, object, "readObject", ObjectInputStream.class,
                    this)) {
                defaultReadObject();
            }
        }
        current = outer;
        currentClass = outerClass;
        return object;
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        for (Field field : ObjectStreamClass.fields(currentClass)) {
            try {
                field.set(current, readValue(field.getType()));
            } catch (IllegalAccessException e) {
                throw new InternalError(e);
            }
        }
    }

    private Object readValue(Class<?> type) throws IOException, ClassNotFoundException {
        if (type == boolean.class) return readBoolean();
        if (type == byte.class) return readByte();
        if (type == char.class) return readChar();
        if (type == short.class) return readShort();
        if (type == int.class) return readInt();
        if (type == long.class) return readLong();
        if (type == float.class) return readFloat();
        if (type == double.class) return readDouble();
        return readObject();
    }

    public boolean readBoolean() throws IOException { return in.readBoolean(); }
    public byte readByte() throws IOException { return in.readByte(); }
    public char readChar() throws IOException { return in.readChar(); }
    public short readShort() throws IOException { return in.readShort(); }
    public int readInt() throws IOException { return in.readInt(); }
    public long readLong() throws IOException { return in.readLong(); }
    public float readFloat() throws IOException { return in.readFloat(); }
    public double readDouble() throws IOException { return in.readDouble(); }
    public int read() throws IOException { return in.read(); }
    public int available() throws IOException { return in.available(); }
    public int readUnsignedByte() throws IOException { return in.readUnsignedByte(); }
    public int readUnsignedShort() throws IOException { return in.readUnsignedShort(); }
    public String readLine() throws IOException { return in.readLine(); }
    public String readUTF() throws IOException { return in.readUTF(); }
    public int skipBytes(int count) throws IOException { return in.skipBytes(count); }
    public void readFully(byte[] bytes) throws IOException { in.readFully(bytes); }
    public void readFully(byte[] bytes, int offset, int length) throws IOException {
        in.readFully(bytes, offset, length);
    }
    public void close() throws IOException { in.close(); }
}
