package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Serializes a collection as its elements, not its nodes: a copy's hash codes may differ. */
final class Contents {
    private Contents() {}

    static void write(ObjectOutputStream out, Collection<?> elements) throws IOException {
        out.defaultWriteObject();
        out.writeInt(elements.size());
        for (Object element : elements) out.writeObject(element);
    }

    static void write(ObjectOutputStream out, Map<?, ?> map) throws IOException {
        out.defaultWriteObject();
        out.writeInt(map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.writeObject(entry.getKey());
            out.writeObject(entry.getValue());
        }
    }

    /** These two follow defaultReadObject, and whatever else makes an empty collection. */
    static <E> void readElements(ObjectInputStream in, Consumer<E> add)
            throws IOException, ClassNotFoundException {
        for (int left = in.readInt(); left > 0; left--) add.accept((E) in.readObject());
    }

    static <K, V> void readEntries(ObjectInputStream in, BiConsumer<K, V> put)
            throws IOException, ClassNotFoundException {
        for (int left = in.readInt(); left > 0; left--) {
            put.accept((K) in.readObject(), (V) in.readObject());
        }
    }
}
