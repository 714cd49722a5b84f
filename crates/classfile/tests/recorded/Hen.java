// The class files here were recorded with JDK 25: javac -g -parameters Hen.java
import java.lang.annotation.*;
import java.util.List;
import java.util.function.Supplier;

public sealed interface Hen {
    long EGGS = 1L << 40;
    String CALL = "a\0蛋\ud83d\udc14\ud800";

    @Retention(RetentionPolicy.RUNTIME)
    @interface Ring {
        int[] numbers() default {1, 2};
        Retention kept() default @Retention(RetentionPolicy.CLASS);
        Class<?> of() default void.class;
        String by() default "farm";
    }

    record Layer<T>(@Ring(numbers = 7) List<T> eggs) implements Hen {
        int count(int day) throws Exception {
            day += 1000;
            switch (day) { case 1: case 2: case 3: day++; }
            switch (day) { case -9: case 9000: day--; }
            try {
                Supplier<Object> nest = () -> new Object() {};
                return nest.get().hashCode() + new int[day][2].length;
            } catch (RuntimeException e) {
                return new String(day > 0 ? "a" : "b").length();
            }
        }
    }
}
