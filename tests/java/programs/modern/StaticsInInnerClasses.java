// jdk: 17
// not on 8: javac 8 refuses static members in an inner class
import java.util.function.Supplier;

public class StaticsInInnerClasses {
    private int id = 4;

    class Ticket {
        static int issued;
        static String total() { return "issued " + issued; }
        enum State { OPEN, USED }
        final int number = ++issued + id;
    }

    String local() {
        enum Size { S, L; Size other() { return this == S ? L : S; } }
        interface Scale { int of(Size size); static Scale plain() { return size -> size.ordinal() + 1; } }
        record Cup(Size size) implements Supplier<Integer> {
            public Integer get() { return Scale.plain().of(size.other()); }
        }
        Object anonymous = new Object() {
            static int calls = 10;
            public String toString() { return "call " + calls++; }
        };
        return new Cup(Size.S).get() + " " + Cup.class.getName() + " " + anonymous.toString() + anonymous.toString();
    }

    public static void main(String[] args) {
        var outer = new StaticsInInnerClasses();
        outer.new Ticket();
        System.out.println(outer.new Ticket().number + " " + Ticket.total() + " " + Ticket.State.USED);
        System.out.println(outer.local());
    }
}
