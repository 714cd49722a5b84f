package java.util;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Makes spliterators of iterators. Streams are sequential here, so none of them splits. */
public final class Spliterators {
    private Spliterators() {}
    public static <T> Spliterator<T> spliteratorUnknownSize(
            Iterator<? extends T> iterator, int characteristics) {
        return new OfIterator<T>(() -> iterator, () -> Long.MAX_VALUE, characteristics);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int characteristics) {
        return spliterator(Arrays.asList((T[]) array), characteristics);
    }
    public static <T> Spliterator<T> spliterator(Collection<? extends T> c, int characteristics) {
        return new OfIterator<T>(c::iterator, c::size, characteristics | Spliterator.SIZED);
    }

    private static final class OfIterator<T> implements Spliterator<T> {
        private final Supplier<Iterator<? extends T>> source;
        private final LongSupplier size;
        private final int characteristics;
        private Iterator<? extends T> iterator; // made late, so a stream sees earlier changes
        OfIterator(Supplier<Iterator<? extends T>> source, LongSupplier size, int characteristics) {
            this.source = source;
            this.size = size;
            this.characteristics = characteristics;
        }
        public boolean tryAdvance(Consumer<? super T> action) {
            if (iterator == null) iterator = source.get();
            if (!iterator.hasNext()) return false;
            action.accept(iterator.next());
            return true;
        }
        public Spliterator<T> trySplit() { return null; }
        public long estimateSize() { return size.getAsLong(); }
        public int characteristics() { return characteristics; }
    }
}
