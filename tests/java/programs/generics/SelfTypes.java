// jdk: 8
import java.util.*;

public class SelfTypes {
    static abstract class Builder<T, B extends Builder<T, B>> {
        protected final List<String> steps = new ArrayList<>();
        abstract B self();
        abstract T build();
        B step(String s) { steps.add(s); return self(); }
    }

    static class Soup extends Builder<String, Soup> {
        Soup self() { return this; }
        Soup salt() { return step("salt"); }
        String build() { return String.join(">", steps); }
    }

    static class Outer<T> {
        T value;
        class Inner<U> {
            U other;
            T outer() { return value; }
            <V extends T> Inner<V> with(V v) { Inner<V> made = new Inner<>(); made.other = v; return made; }
        }
    }
    static class Texts extends Outer<CharSequence> { Inner<Integer> make() { return new Inner<>(); } }

    static <E extends Enum<E>> E after(E e) {
        E[] all = e.getDeclaringClass().getEnumConstants();
        return all[(e.ordinal() + 1) % all.length];
    }
    enum Day { MON, TUE }

    static Object twice(Builder<?, ?> b) { return b.step("x").step("y").build(); }

    public static void main(String[] args) {
        System.out.println(new Soup().step("boil").salt().step("serve").build().length() + " " + twice(new Soup()));
        Texts texts = new Texts();
        texts.value = "shared";
        Outer<CharSequence>.Inner<String> inner = texts.make().with("narrow");
        System.out.println(inner.outer().length() + inner.other.toUpperCase() + after(Day.TUE));
    }
}
