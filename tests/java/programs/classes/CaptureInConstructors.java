// jdk: 8
import java.util.function.Supplier;

public class CaptureInConstructors {
    String owner = "owner";

    static abstract class Base {
        final Object given;
        Base(Object given) { this.given = given; System.out.println("early: " + describe()); }
        abstract String describe();
    }

    CaptureInConstructors(int seed) {
        this(new Object() { public String toString() { return "anonymous " + seed; } }, () -> "lambda " + seed);
    }

    CaptureInConstructors(Object o, Supplier<String> s) {
        System.out.println(o + ", " + s.get());
        long wide = 1L << 35;
        class Local extends Base {
            String copy = owner + wide;
            Local() { this(wide + 1); }
            Local(long n) { super(n + " " + owner + " " + s.get()); }
            String describe() { return wide + " " + owner + " " + copy; }
        }
        Local local = new Local();
        System.out.println(local.given + " | " + local.describe());
        Base sub = new Local(2) {
            { copy += o; }
            @Override String describe() { return "sub of " + super.describe(); }
        };
        System.out.println(sub.describe());
    }

    class Member extends Base {
        Member(double d) {
            super(new Base(d) { String describe() { return "argument " + d; } }.describe());
        }
        Member() { super((Supplier<String>) () -> owner); }
        String describe() { return "member of " + owner; }
    }

    public static void main(String[] args) {
        CaptureInConstructors outer = new CaptureInConstructors(7);
        System.out.println(outer.new Member(0.5).given);
        System.out.println(((Supplier<?>) outer.new Member().given).get());
    }
}
