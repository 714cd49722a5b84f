package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A set of enum constants. Here it is the keys of an EnumMap; the JDK uses a bit for each. */
public abstract class EnumSet<E extends Enum<E>>
        extends AbstractSet<E> implements Cloneable, Serializable {
    final Class<E> elementType;
    EnumSet(Class<E> elementType) { this.elementType = elementType; }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        EnumMap<E, Boolean> map = new EnumMap<>(type);
        return new EnumSet<E>(type) {
            public int size() { return map.size(); }
            public Iterator<E> iterator() { return map.keySet().iterator(); }
            public boolean contains(Object o) { return map.containsKey(o); }
            public boolean add(E e) { return map.put(e, true) == null; }
        };
    }

    private EnumSet<E> where(Predicate<E> test) {
        EnumSet<E> set = noneOf(elementType);
        for (E e : elementType.getEnumConstants())
            if (test.test(e)) set.add(e);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> s) {
        return s.where(e -> !s.contains(e));
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> s) { return s.clone(); }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> c) {
        if (c instanceof EnumSet) return ((EnumSet<E>) c).clone();
        if (c.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        return of(c.iterator().next()).where(c::contains);
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        return of(from).where(e -> e.compareTo(from) >= 0 && e.compareTo(to) <= 0);
    }

    private EnumSet<E> with(E e) {
        add(e);
        return this;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a) {
        return noneOf(a.getDeclaringClass()).with(a);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return of(a).with(b); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return of(a, b).with(c); }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) {
        return of(a, b, c).with(d);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
        return of(a, b, c, d).with(e);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        Collections.addAll(set, rest);
        return set;
    }

    public EnumSet<E> clone() { return where(this::contains); }
}
