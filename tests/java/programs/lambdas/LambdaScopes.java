// jdk: 8
import java.util.*;
import java.util.function.*;

public class LambdaScopes {
    static final IntUnaryOperator FACTORIAL = n -> n == 0 ? 1 : n * LambdaScopes.FACTORIAL.applyAsInt(n - 1);
    int count;
    final IntSupplier next = () -> ++count;
    final Supplier<String> name;

    LambdaScopes() { this("unnamed"); }
    LambdaScopes(String given) { name = () -> given + this.count; }

    Runnable layers(long a) {
        double b = a / 2.0;
        return () -> {
            char c = 'c';
            new Object() {
                int count = 100;
                void go(int a2) {
                    Supplier<Supplier<String>> deep = () -> () -> a + " " + b + c + a2 + " " + count + " " + LambdaScopes.this.count;
                    System.out.println(deep.get().get());
                }
            }.go(next.getAsInt());
        };
    }

    public static void main(String[] args) {
        LambdaScopes scopes = new LambdaScopes();
        scopes.layers(5).run();
        System.out.println(scopes.name.get() + " " + FACTORIAL.applyAsInt(5));
        List<IntSupplier> all = new ArrayList<>();
        for (int n : new int[] {1, 2, 3}) {
            int late;
            if (n % 2 == 0) late = -n; else late = n;
            all.add(() -> {
                int total = 0;
                for (int i = 0; i < n; i++) {
                    try { if (i == 2) return total; total += late; } finally { total *= 2; }
                }
                return total;
            });
        }
        all.forEach(s -> System.out.print(s.getAsInt() + " "));
        Function<Integer, Function<Long, DoubleUnaryOperator>> curry = x -> y -> z -> x * y + z;
        System.out.println(curry.apply(2).apply(3L).applyAsDouble(0.5));
    }
}
