// jdk: 8
import java.util.function.Supplier;

public class ConstructorChains {
    static int made;

    static class Shape {
        final String name;
        final long id = ++made;
        Shape(String name) { this.name = name; }
        Shape(int sides) { this(sides == 3 ? "triangle" : sides > 3 && sides < 9 ? sides + "-gon" : null); }
        Shape(Shape other, boolean copy) { this(copy ? other.name : "blank"); }
        <T extends CharSequence> Shape(Supplier<T> source) { this(source.get().toString()); }
        public String toString() { return id + name; }
    }

    static class Square extends Shape {
        double side = 1;
        { if (id % 2 == 0) side = 2; else for (int i = 0; i < 3; i++) side += i; }
        Square() { super(made > 100 ? 0 : 4); }
        Square(double side) {
            super(new Shape(new Shape(side > 1 ? 3 : 5), side > 0), side != 7);
            if (side < 0) return;
            this.side *= side;
        }
        Square(char c) { super(() -> new StringBuilder().append(c)); long unused = 0; }
    }

    public static void main(String[] args) {
        for (Square s : new Square[] {new Square(), new Square(3.0), new Square(-1L), new Square('q')}) {
            System.out.println(s + " " + s.side);
        }
        System.out.println(new Shape(args.length == 0 ? new Shape(99) : null, made > 0));
    }
}
