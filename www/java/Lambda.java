import java.util.function.IntUnaryOperator;

public class Lambda {
    public static void main(String[] args) {
        int step = 3;
        IntUnaryOperator add = x -> x + step;
        IntUnaryOperator abs = Math::abs;
        System.out.println(abs.applyAsInt(add.applyAsInt(-10)));
    }
}
