// jdk: 21
import java.util.*;
import java.util.function.Function;

public class GenericResult {
    sealed interface Result<T> {
        record Ok<T>(T value) implements Result<T> { }
        record Failed<T>(String why) implements Result<T> { }

        default <R> Result<R> then(Function<? super T, Result<R>> next) {
            return switch (this) {
                case Ok<T>(T value) -> next.apply(value);
                case Failed<T> failed -> new Failed<>(failed.why());
            };
        }
    }

    static Result<Integer> parse(String s) {
        try { return new Result.Ok<>(Integer.parseInt(s)); } catch (NumberFormatException e) { return new Result.Failed<>("not a number: " + s); }
    }

    public static void main(String[] args) {
        List<Runnable> reports = new ArrayList<>();
        for (String input : "8 0 eight".split(" ")) {
            Result<Double> result = parse(input).then(n -> n == 0 ? new Result.Failed<>("zero") : new Result.Ok<>(1.0 / n));
            switch (result) {
                case Result.Ok(var share) -> reports.add(() -> System.out.println(share * 100));
                case Result.Failed(String why) when why.length() < 5 -> { continue; }
                case Result.Failed<Double> f -> reports.add(() -> System.out.println(f));
            }
        }
        reports.forEach(Runnable::run);
    }
}
