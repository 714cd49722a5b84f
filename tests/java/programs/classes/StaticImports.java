// jdk: 8
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.toHexString;
import static java.lang.Long.*;
import static java.lang.Math.*;
import static java.lang.System.out;
import static java.util.Arrays.asList;
import static java.util.Collections.max;
import static java.util.Map.Entry;
import static java.util.concurrent.TimeUnit.*;

import java.util.AbstractMap.*;
import java.util.List;

public class StaticImports {
    static class Own {
        static int abs(int n) { return 42; }
        static int test() { return abs(-1); }
    }

    public static void main(String[] args) {
        out.println(MAX_VALUE + " " + MIN_VALUE + " " + toHexString(-1) + " " + toBinaryString(5));
        out.println(abs(-3) + " " + Own.test() + " " + floor(PI) + " " + sqrt(16));
        List<Integer> numbers = asList(3, 9, 4);
        out.println(max(numbers));
        Entry<String, Long> entry = new SimpleEntry<>("minute", MINUTES.toSeconds(1));
        out.println(entry + " " + parseLong("12") + " " + SECONDS);
        java.util.function.Consumer<Object> print = out::println;
        print.accept(java.lang.Math.min(1, 2L));
    }
}
