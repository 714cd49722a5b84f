// jdk: 8
import java.util.*;

public interface InterfaceMembers {
    List<String> LOG = new ArrayList<>();
    int SIZE = note("size", 3), CONSTANT = 4;

    static int note(String what, int value) { LOG.add(what); return value; }

    class Impl implements InterfaceMembers { }
    enum Mode implements InterfaceMembers { QUIET { @Override public int area() { return -super.area(); } } }
    @interface Mark { int LIMIT = note("limit", CONSTANT); }
    abstract class Partial implements Comparable<Partial>, Runnable {
        int twice() { run(); return compareTo(this) * 2; }
    }

    default int area() {
        class Helper { int get() { return SIZE * CONSTANT + hashBits(); } }
        return new Helper().get();
    }

    default int hashBits() { return new Object() { int n = InterfaceMembers.this.toString().isEmpty() ? 1 : 0; }.n; }

    static void main(String[] args) {
        System.out.println(new Impl().area() + " " + Mode.QUIET.area() + " " + Impl.SIZE + Mark.LIMIT);
        Partial p = new Partial() {
            public void run() { LOG.add("ran"); }
            public int compareTo(Partial other) { return 21; }
        };
        p.run();
        System.out.println(p.twice() + " " + LOG);
    }
}
