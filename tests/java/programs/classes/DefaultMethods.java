// jdk: 8
import java.util.function.Supplier;

public class DefaultMethods {
    interface Walker {
        default String move() { return "walk"; }
        static String kind() { return "walker"; }
    }
    interface Swimmer {
        default String move() { return "swim"; }
        default Supplier<String> later() { return () -> move() + " later by " + toString(); }
    }
    interface Runner extends Walker {
        @Override default String move() { return "fast " + Walker.super.move(); }
    }
    interface Still extends Walker { String move(); }
    static class Stone { public String move() { return "sink"; } }

    static class Duck implements Runner, Swimmer {
        public String move() { return Runner.super.move() + "+" + Swimmer.super.move(); }
        Supplier<String> wet() { return Swimmer.super::move; }
        Supplier<String> dry() { return () -> Runner.super.move(); }
        public String toString() { return "duck"; }
    }
    static class Statue extends Stone implements Walker, Swimmer {
        public String move() { return "stand"; }
        class Shadow { String move() { return Statue.super.move() + "/" + Statue.this.move(); } }
    }
    static class Jogger implements Walker, Runner { }

    public static void main(String[] args) {
        Duck duck = new Duck();
        System.out.println(duck.move() + " " + duck.wet().get() + " " + duck.dry().get());
        System.out.println(duck.later().get());
        System.out.println(new Statue().new Shadow().move() + " " + new Jogger().move() + " " + Walker.kind());
        Walker still = (Still) () -> "stay";
        System.out.println(still.move() + " " + still.equals(still));
    }
}
