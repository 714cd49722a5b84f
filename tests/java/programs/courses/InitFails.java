// jdk: 8

/** A class whose initializer fails stays unusable. */
public class InitFails {
    static class B {
        static int x = 1 / Integer.parseInt("0");
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 2; i++) try {
                System.out.println(B.x);
            } catch (ExceptionInInitializerError e) {
                System.out.println(e.getException());
            } catch (NoClassDefFoundError e) {
                System.out.println(e.getClass());
            }
    }
}
