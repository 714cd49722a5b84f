public class Outer {
    private int count;

    class Inner {
        int peek() {
            return count;
        }
    }

    Runnable adder(int step) {
        return new Runnable() {
            public void run() {
                count += step;
            }
        };
    }
}
