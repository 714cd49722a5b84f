// jdk: 21
import java.io.Serializable;
import java.util.*;
import java.util.function.*;

/** The classes that lambdas get, and when they share an object. */
public class LambdaClasses {
    interface Marker {}

    static Supplier<String> plain() { return () -> "plain"; }
    static Supplier<String> capturing(long number, String text) { return () -> number + text; }
    static double half(double value) { return value / 2; }

    static void describe(Object lambda) {
        Class<?> type = lambda.getClass();
        System.out.println(type.getName().replaceAll("(\\$\\d+)?/(0x\\p{XDigit}{16}|\\d+)$", "/") + " " + type.isSynthetic() + " " + Arrays.toString(type.getInterfaces()));
        for (java.lang.reflect.Field field : type.getDeclaredFields()) System.out.println("  " + field.getType() + " " + field.getName());
    }

    public static void main(String[] args) {
        System.out.println((plain() == plain()) + " " + (capturing(1, "") == capturing(1, "")));
        Function<String, Integer> one = String::length, other = String::length;
        System.out.println(one.getClass() == other.getClass());
        describe(plain());
        describe(capturing(1, "a"));
        describe((Runnable & Marker & Serializable) () -> {});
        Function<Character, Object> widened = LambdaClasses::half;
        ToLongFunction<List<Integer>> unboxed = Collections::max;
        System.out.println(widened.apply('a') + " " + unboxed.applyAsLong(Arrays.asList(1, 3)));
        try {
            ((Function) one).apply(1);
        } catch (ClassCastException e) {
            System.out.println(e.getStackTrace()[0].getMethodName());
        }
    }
}
