// jdk: 21
public class RecordPatterns {
    sealed interface Term { }
    record Num(long value) implements Term { }
    record Sum(Term left, Term right) implements Term { }
    record Times(Term left, Term right) implements Term { }
    enum Unknown implements Term { X, Y }
    record Two<A, B>(A first, B second) { }

    static Term simplify(Term t) {
        return switch (t) {
            case Sum(Num(long a), Num(long b)) -> new Num(a + b);
            case Sum(Num(var zero), var rest) when zero == 0 -> simplify(rest);
            case Times(Num n, Term rest) when n.value() == 1 -> simplify(rest);
            case Sum(var l, var r) -> new Sum(simplify(l), simplify(r));
            case Times(Term l, Term r) -> new Times(simplify(l), simplify(r));
            case Num n -> n;
            case Unknown.X -> Unknown.Y;
            case Unknown.Y -> t;
        };
    }

    sealed interface Bit permits On, Off { }
    record On() implements Bit { }
    record Off() implements Bit { }

    static int value(Two<Bit, Bit> bits) {
        return switch (bits) {
            case Two(On(), On()) -> 3;
            case Two(On on, Off off) -> 2;
            case Two<Bit, Bit>(Off(), Bit low) -> low instanceof On ? 1 : 0;
        };
    }

    public static void main(String[] args) {
        System.out.println(simplify(new Times(new Num(1), new Sum(new Num(0), new Times(Unknown.X, new Sum(new Num(2), new Num(3)))))));
        System.out.println(value(new Two<>(new On(), new Off())) + "" + value(new Two<>(new Off(), null)));
        Object o = new Two<>("a", new Two<>(1, null));
        if (o instanceof Two(String s, Two(Integer i, var nothing)) && i > 0) System.out.println(s + i + nothing);
        System.out.println(o instanceof Two(String s, Two(Integer i, String notNull)));
        Two<String, Double> typed = new Two<>("abc", 1.5);
        if (typed instanceof Two(var text, var real)) System.out.println(text.length() * real);
    }
}
