// jdk: 8
import java.util.*;
import java.util.function.*;

public class LambdasInInitializers {
    static final List<Supplier<Object>> ALL = new ArrayList<>();
    static { for (String s : new String[] {"static"}) ALL.add(() -> s); }

    private int base = 10;
    final IntFunction<Object> field = n -> new Object() { public String toString() { return "anonymous " + (base + n); } };
    {
        int local = base * 2;
        ALL.add(() -> {
            class InLambda { int sum = local + base++; }
            return new InLambda().sum + new InLambda().sum;
        });
    }

    LambdasInInitializers() { }
    LambdasInInitializers(int base) { this.base = base; }

    enum Step {
        DOUBLE(x -> x * 2), NESTED(x -> ((IntSupplier) () -> x + 1).getAsInt()) { };
        final IntUnaryOperator op;
        Step(IntUnaryOperator op) { this.op = op.andThen(x -> x + ordinal()); }
    }

    public static void main(String[] args) {
        System.out.println(new LambdasInInitializers().field.apply(1) + ", " + new LambdasInInitializers(50).field.apply(2));
        ALL.stream().map(Supplier::get).forEach(System.out::println);
        for (Step step : Step.values()) System.out.println(step + " " + step.op.applyAsInt(5));
    }
}
