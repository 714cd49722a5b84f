// jdk: 8
import java.util.*;
import java.util.function.*;

public class ParserCombinators {
    static final class Step<T> {
        final T value;
        final String rest;
        Step(T value, String rest) { this.value = value; this.rest = rest; }
    }

    interface Parser<T> extends Function<String, Optional<Step<T>>> {
        static <T> Parser<T> of(T value) { return in -> Optional.of(new Step<>(value, in)); }
        static Parser<Character> one(Predicate<Character> test) {
            return in -> !in.isEmpty() && test.test(in.charAt(0)) ? Optional.of(new Step<>(in.charAt(0), in.substring(1))) : Optional.empty();
        }
        default <U> Parser<U> bind(Function<? super T, Parser<U>> f) { return in -> apply(in).flatMap(s -> f.apply(s.value).apply(s.rest)); }
        default <U> Parser<U> map(Function<? super T, ? extends U> f) { return bind(v -> of(f.apply(v))); }
        default Parser<T> or(Parser<T> other) { return in -> apply(in).map(Optional::of).orElseGet(() -> other.apply(in)); }
        default Parser<T> chain(char sign, BinaryOperator<T> op) {
            return bind(a -> one(c -> c == sign).bind(c -> chain(sign, op)).<T>map(b -> op.apply(a, b)).or(of(a)));
        }
    }

    static Parser<Integer> sum() { return atom().chain('*', (a, b) -> a * b).chain('+', Integer::sum); }

    static Parser<Integer> atom() {
        return Parser.one(Character::isDigit).map(c -> c - '0')
            .or(Parser.one(c -> c == '(').bind(open -> sum()).bind(n -> Parser.one(c -> c == ')').map(close -> n)));
    }

    public static void main(String[] args) {
        for (String text : new String[] {"1+2*3", "(1+2)*3!", "+"}) {
            System.out.println(sum().apply(text).map(s -> s.value + " rest '" + s.rest + "'").orElse("no parse"));
        }
    }
}
