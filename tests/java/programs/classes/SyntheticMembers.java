// jdk: 8
import java.lang.reflect.*;
import java.util.*;

public class SyntheticMembers {
    class Inner { Inner(String s) { } class Deeper { } }
    enum Suit { CLUBS }
    static class Lambdas {
        Runnable field = () -> { };
        static Runnable shared = () -> { };
        void method(int n) { Runnable r = () -> System.out.println(n + "" + this); }
    }

    static void describe(Class<?> c) {
        TreeSet<String> members = new TreeSet<>();
        for (Field f : c.getDeclaredFields()) members.add(f.getName() + (f.isSynthetic() ? "*" : ""));
        for (Method m : c.getDeclaredMethods()) members.add(m.getName() + "()" + (m.isSynthetic() ? "*" : ""));
        for (Constructor<?> k : c.getDeclaredConstructors()) {
            List<String> types = new ArrayList<>();
            for (Class<?> p : k.getParameterTypes()) types.add(p.getSimpleName());
            members.add("new" + types);
        }
        System.out.println(c.getName() + " " + members);
    }

    void locals(int count, String word) {
        final int constant = 4;
        class Local { Local(char c) { } public String toString() { return word + count + constant; } }
        Object anonymous = new Local('c') {
            Object inside = new Object() { public int hashCode() { return count; } };
            { describe(inside.getClass()); }
        };
        describe(Local.class);
        System.out.println(anonymous.getClass().isAnonymousClass() + " " + Local.class.getEnclosingMethod().getName());
    }

    public static void main(String[] args) {
        describe(Inner.class);
        describe(Inner.Deeper.class);
        describe(Suit.class);
        describe(Lambdas.class);
        new SyntheticMembers().locals(1, "w");
    }
}
