// jdk: 8
import java.util.*;
import java.util.function.Supplier;

public class GenericFields {
    static class Slot<T> { T value; T[] many; T get() { return value; } }
    static class Flag extends Slot<Boolean> { boolean flip() { return value = !value; } }
    enum Color { RED }

    static <T> Slot<T> of(T value) { Slot<T> s = new Slot<>(); s.value = value; return s; }

    public static void main(String[] args) throws Exception {
        Flag flag = new Flag();
        flag.value = false;
        if (flag.flip() && flag.get()) System.out.println(flag.value ? "on" : "off");
        switch (of(Color.RED).value) { case RED: System.out.println("enum"); }
        switch (of("s").get()) { case "s": System.out.println("string"); }
        switch (of('c').get()) { case 'c': System.out.println("char"); }
        Slot<int[]> ints = of(new int[of(2).value]);
        ints.value[of(1).get()] += of((byte) 5).value;
        for (int n : ints.get()) System.out.print(n + " ");
        Slot<String> text = of("a");
        text.many = new String[] {"x"};
        text.many[0] += (text.value = "bc").length();
        System.out.println(text.many[0].length() + " " + text.many.length + -of(1.5).value + (long) of(3).get());
        synchronized (text.value) { System.out.println(of(of(of(7L))).value.get().value >> of(1).value); }
        for (String s : of(Arrays.asList("in")).get()) System.out.println(s);
        Supplier<Integer> bound = text.get()::length;
        System.out.println(bound.get());
        try { throw of(new java.io.IOException("thrown")).value; } catch (java.io.IOException e) { System.out.println(e.getMessage()); }
    }
}
