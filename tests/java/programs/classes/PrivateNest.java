// jdk: 8
public class PrivateNest {
    private static long total = 1;
    private String note = "n";
    private int[] cells = {0};
    private Integer boxed = 0;
    private static final int LIMIT = 3;

    private PrivateNest() { }
    private String secret(int a, double b) { return "secret" + a + b; }
    private static <T> T echo(T value) { return value; }

    private static class Vault {
        private byte code;
        private Vault() { this(1); }
        private Vault(int code) { this.code = (byte) code; }
        private String who() { return "vault"; }
    }

    private static class Annex extends Vault {
        private Annex() { super(LIMIT); }
        String who() { return "annex of " + super.who() + super.code; }
    }

    private class Clerk {
        void work() {
            total <<= LIMIT;
            total++;
            note += total--;
            note += 'c';
            cells[0]++;
            boxed++;
            boxed += 2;
            note = echo(note) + secret(1, 2);
            Runnable later = () -> new Object() { void go() { --total; } }.go();
            later.run();
        }
    }

    public static void main(String[] args) {
        PrivateNest nest = new PrivateNest();
        nest.new Clerk().work();
        Vault vault = new Annex();
        vault.code *= 50;
        System.out.println(total + " " + nest.note + " " + nest.cells[0] + nest.boxed);
        System.out.println(vault.who() + ", " + ((Annex) vault).who() + ", " + new Vault() { }.getClass().getName());
    }
}
