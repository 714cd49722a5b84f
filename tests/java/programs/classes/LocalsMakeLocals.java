// jdk: 25
import java.util.function.IntFunction;
import java.util.function.Supplier;

public class LocalsMakeLocals {
    static String run(String tag, double scale) {
        int limit = tag.length();
        class Leaf {
            public String toString() { return tag; }
        }
        class Branch {
            final int depth;
            Branch(int depth) { this.depth = depth; }
            Object grow() { return depth < limit ? new Branch(depth + 1).grow() : new Leaf() + "@" + depth * scale; }
            class Twig extends Leaf {
                Branch back() { return new Branch(depth - 1); }
            }
        }
        class Tree extends Branch {
            Tree() { super(0); }
            Supplier<Leaf> seeds() { return Leaf::new; }
        }
        IntFunction<Branch> maker = Branch::new;
        Supplier<Supplier<Object>> deep = () -> () -> new Tree() { }.grow();
        return new Tree().seeds().get() + " " + maker.apply(9).new Twig().back().grow() + " " + deep.get().get();
    }

    String shadow(int x) {
        class Leaf { int get() { return x; } }
        class Other {
            int twice(int x) { return new Leaf().get() * 100 + x; }
        }
        return new Other().twice(5) + " " + Leaf.class.getName() + " " + Other.class.getName();
    }

    public static void main(String[] args) {
        System.out.println(run("oak", 1.5));
        System.out.println(new LocalsMakeLocals().shadow(3));
    }
}
