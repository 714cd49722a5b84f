// jdk: 8
public class LineNumbers {
    static class Chain {
        int field = where("field");
        Chain next() {
            where("next");
            return this;
        }
    }

    static int where(String tag) {
        StackTraceElement[] trace = new Throwable().getStackTrace();
        System.out.print(tag);
        for (int i = 1; i < Math.min(3, trace.length); i++) {
            System.out.print(" < " + trace[i].getMethodName() + "(" + trace[i].getFileName() + ":" + trace[i].getLineNumber() + ")");
        }
        System.out.println();
        return 0;
    }

    static { where("static"); }

    public static void main(String[] args) {
        new Chain()
            .next()
            .next();
        for (int i = where("start");
                i < 1;
                i += 1 + where("step")) {
            try {
                System.out.println(1
                    / i);
            } catch (ArithmeticException e) {
                System.out.println(e.getStackTrace()[0].getLineNumber());
            } finally {
                where("finally");
            }
        }
    }
}
