package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Writes graphs of objects, in a format of Heaplab's own. It remembers every object written, so
 * that a shared one is written once; and so keeps them all alive until reset().
 */
public class ObjectOutputStream extends OutputStream implements ObjectOutput {
    static final int MAGIC = 0xaced4c42;
    static final int NULL = 0, HANDLE = 1, STRING = 2, CLASS = 3, ENUM = 4, ARRAY = 5, OBJECT = 6,
            RESET = 7;

    private final DataOutputStream out;
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private Object current;
    private Class<?> currentClass;

    public ObjectOutputStream(OutputStream out) throws IOException {
        this.out = new DataOutputStream(out);
        writeInt(MAGIC);
    }

    public void reset() throws IOException {
        handles.clear();
        write(RESET);
    }

    public final void writeObject(Object object) throws IOException {
        if (object instanceof Serializable && !handles.containsKey(object)) {
            object = ObjectStreamClass.substitute(object, "writeReplace");
        }
        if (object == null) {
            write(NULL);
        } else if (handles.containsKey(object)) {
            write(HANDLE);
            writeInt(handles.get(object));
        } else if (object instanceof Serializable) {
            handles.put(object, handles.size());
            writeNew(object, object.getClass());
        } else {
            throw new NotSerializableException(object.getClass().getName());
        }
    }

    private void start(int tag, Class<?> type) throws IOException {
        write(tag);
        writeUTF(type.getName());
    }

    private void writeNew(Object object, Class<?> type) throws IOException {
        if (object instanceof String) {
            start(STRING, type);
            writeInt(((String) object).length());
            writeChars((String) object);
        } else if (object instanceof Class) {
            start(CLASS, (Class<?>) object);
        } else if (object instanceof Enum) {
            start(ENUM, ((Enum<?>) object).getDeclaringClass());
            writeUTF(((Enum<?>) object).name());
        } else if (type.isArray()) {
            start(ARRAY, type);
            writeInt(Array.getLength(object));
            for (int i = 0; i < Array.getLength(object); i++) {
                writeValue(type.getComponentType(), Array.get(object, i));
            }
        } else {
            start(OBJECT, type);
            if (object instanceof Externalizable) ((Externalizable) object).writeExternal(this);
            else writeLevels(object);
        }
    }

    private void writeLevels(Object object) throws IOException {
        Object outer = current;
        Class<?> outerClass = currentClass;
        for (Class<?> level : ObjectStreamClass.levels(object.getClass())) {
            current = object;
            currentClass = level;
            if (!ObjectStreamClass.callHook(level, object, "writeObject", ObjectOutputStream.class,
                    this)) {
                defaultWriteObject();
            }
        }
        current = outer;
        currentClass = outerClass;
    }

    public void defaultWriteObject() throws IOException {
        for (Field field : ObjectStreamClass.fields(currentClass)) {
            try {
                writeValue(field.getType(), field.get(current));
            } catch (IllegalAccessException e) {
                throw new InternalError(e);
            }
        }
    }

    private void writeValue(Class<?> type, Object value) throws IOException {
        if (!type.isPrimitive()) writeObject(value);
        else if (type == boolean.class) writeBoolean((Boolean) value);
        else if (type == byte.class) writeByte((Byte) value);
        else if (type == char.class) writeChar((Character) value);
        else if (type == short.class) writeShort((Short) value);
        else if (type == int.class) writeInt((Integer) value);
        else if (type == long.class) writeLong((Long) value);
        else if (type == float.class) writeFloat((Float) value);
        else if (type == double.class) writeDouble((Double) value);
    }

    public void write(int value) throws IOException { out.write(value); }
    public void writeBoolean(boolean value) throws IOException { out.writeBoolean(value); }
    public void writeByte(int value) throws IOException { out.writeByte(value); }
    public void writeChar(int value) throws IOException { out.writeChar(value); }
    public void writeShort(int value) throws IOException { out.writeShort(value); }
    public void writeInt(int value) throws IOException { out.writeInt(value); }
    public void writeLong(long value) throws IOException { out.writeLong(value); }
    public void writeFloat(float value) throws IOException { out.writeFloat(value); }
    public void writeDouble(double value) throws IOException { out.writeDouble(value); }
    public void writeBytes(String text) throws IOException { out.writeBytes(text); }
    public void writeChars(String text) throws IOException { out.writeChars(text); }
    public void writeUTF(String text) throws IOException { out.writeUTF(text); }
    public void flush() throws IOException { out.flush(); }
    public void close() throws IOException { out.close(); }
}
