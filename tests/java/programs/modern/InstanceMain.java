// jdk: 25
// not on 8: its launcher needs a static main
import java.util.ArrayDeque;

class Greeter {
    String greeting() { return "from the superclass"; }
    void main() { System.out.println("inherited main " + greeting()); }
}

public class InstanceMain extends Greeter {
    private final ArrayDeque<String> steps = new ArrayDeque<>();

    { steps.add("initializer"); }

    InstanceMain() { steps.add("constructor"); }

    protected void main(String[] args) {
        steps.add("main with " + args.length + " arguments");
        System.out.println(steps);
        main();
    }
}
