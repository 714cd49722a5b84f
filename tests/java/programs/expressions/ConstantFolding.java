// jdk: 8
public class ConstantFolding {
    static final int WIDTH = 6 * 7;
    static final long BIG = Integer.MAX_VALUE + 1;
    static final char LETTER = 'a' + 2;
    static final String NAME = "w" + WIDTH + LETTER + (WIDTH > 40 ? 1.0f : 2) + true;
    static final Integer BOXED = 42;
    final int instanceConstant = WIDTH / 2;

    interface Limits { int LOW = WIDTH - 50, HIGH = -LOW << 2; }

    public static void main(String[] args) {
        System.out.println(NAME + " " + BIG + " " + Limits.HIGH);
        System.out.println(NAME == "w42c1.0true");
        System.out.println(("w" + BOXED) == "w42");
        final String half = "w4";
        final String late;
        late = "w4";
        System.out.println((half + 2 == "w42") + " " + (late + 2 == "w42") + " " + ((String) half + (char) 50 == "w42"));
        System.out.println(Integer.MIN_VALUE / -1 + " " + Long.MIN_VALUE % -1 + " " + -7 / 2 + " " + -7 % 2);
        System.out.println((1 << 32) + " " + (1L << 32) + " " + (-1 >>> 1L) + " " + (-1L >>> -1) + " " + (1 << -1));
        System.out.println((byte) 200 + " " + (int) (char) -1 + " " + (short) 1e9 + " " + (int) Double.NaN + " " + (long) 1e30f);
        System.out.println(1 / 0.0 + " " + 0f / 0 + " " + -0.0 + " " + (0.0 == -0.0) + " " + 5.5 % -2 + " " + (0.1f + 0.2f));
        System.out.println(1 + 2 + "3" + 4 + 5 + ('a' + 'b') + 'c' + (char) ('a' + 3));
        System.out.println((true ^ false) + " " + (!true | 3 >= 3L) + " " + (5 & 3 | 8 ^ 1) + " " + ~'a');
        byte fits = WIDTH * 3;
        Character boxed = WIDTH + 23;
        System.out.println(fits + " " + boxed);
        switch (args.length + 21) {
            case WIDTH / 2: System.out.println("half " + new ConstantFolding().instanceConstant); break;
            case LETTER: System.out.println("letter");
        }
        try {
            System.out.println(WIDTH / (WIDTH - 42));
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
    }
}
