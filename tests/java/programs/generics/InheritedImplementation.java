// jdk: 8

/** A superclass's method implements an interface's only with the subclass's type arguments. */
public class InheritedImplementation {
    interface Filler<T> { String fill(T[] items); }

    abstract static class Base<T, A> implements Filler<T> {
        public String fill(A items) { return "filled " + items.getClass().getSimpleName(); }
    }

    static class OfArray<T> extends Base<T, T[]> { }

    public static void main(String[] args) {
        Filler<String> filler = new OfArray<>();
        System.out.println(filler.fill(new String[0]));
    }
}
