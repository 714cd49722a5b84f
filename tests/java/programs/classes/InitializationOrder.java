// jdk: 8
public class InitializationOrder {
    static int say(String what) { System.out.print(what + " "); return what.length(); }

    interface Plain { int P = say("Plain"); }
    interface WithDefault { int D = say("WithDefault"); default void nothing() { } }

    static class Top {
        static { say("Top{}"); }
        int a = say("a");
        Top() { say("Top()"); peek(); }
        void peek() { }
    }

    static class Bottom extends Top implements Plain, WithDefault {
        static final String CONSTANT = "constant";
        static { later = 5; say("Bottom{" + Bottom.later + "}"); }
        static int later = say("later") + Bottom.last, last = 100;
        final int folded = 3;
        final int computed;
        int reset = 0, kept;
        { computed = say("block"); }
        Bottom() { this(say("argument")); say("Bottom()"); }
        Bottom(int n) { super(); say("Bottom(int)"); }
        { say("second"); }
        @Override void peek() { say("peek" + folded + this.folded + computed); reset = kept = 8; }
    }

    public static void main(String[] args) {
        say(Bottom.CONSTANT + new Bottom[1].length + Bottom.class.getSimpleName());
        System.out.println();
        Bottom b = new Bottom();
        System.out.println();
        System.out.println(b.reset + " " + b.kept + " " + Bottom.later + " " + Bottom.P);
    }
}
