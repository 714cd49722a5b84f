// jdk: 17
// not on 8: its NullPointerExceptions have no message
import java.util.*;

/** A NullPointerException says what could not be done, and what was null. */
public class HelpfulNulls {
    static HelpfulNulls shared;
    static int[][] grid = new int[200][];
    HelpfulNulls next;
    long wide;
    int index = 1;
    String name;

    static void show(Runnable step) {
        try {
            step.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    static String none(int a, String[] b, StringBuilder c, Object d, List<?> e) { return null; }
    static HelpfulNulls empty() { return new HelpfulNulls(); }
    static int one() { return 1; }
    static void length(long first, String text) { text.length(); }
    static void assigned(String text) { text = null; text.length(); }
    void own() { name.length(); }
    static void fail(RuntimeException e) { throw e; }

    public static void main(String[] args) {
        HelpfulNulls ring = empty();
        ring.next = ring;
        show(() -> { String name = null; name.length(); });
        show(() -> length(1, null));
        show(() -> assigned(""));
        show(() -> empty().own());
        show(() -> shared.wide = 2);
        show(() -> shared.wide++);
        show(() -> empty().next.next.own());
        show(() -> new HelpfulNulls().name.length());
        show(() -> ring.next.next.next.next.next.next.name.length());
        show(() -> none(0, null, null, null, null).isEmpty());
        show(() -> { StringBuilder text = null; text.append("x"); });
        show(() -> { Object any = null; ((List<?>) any).get(0); });
        show(() -> { int n = new HashMap<String, Integer>().get("x"); });
        show(() -> grid[0][0] = 1);
        show(() -> grid[150][0]++);
        show(() -> { int i = 2; int n = grid[i].length; });
        show(() -> { int i = 2; int n = grid[i + 1].length; });
        show(() -> grid[ring.index][0]++);
        show(() -> grid[one()][0]++);
        show(() -> { int[] at = {7}; grid[at[0]][0]++; });
        show(() -> (new String[1])[0].length());
        show(() -> { byte[] bytes = null; bytes[0]++; });
        show(() -> { boolean[] flags = null; flags[0] = true; });
        show(() -> { double[] numbers = null; numbers[0] = 1; });
        show(() -> { Object[] all = null; all[0] = ""; });
        show(() -> { char[] all = null; for (char c : all) {} });
        show(() -> { int[] all = null; all.clone(); });
        show(() -> { synchronized (shared) {} });
        show(() -> fail(null));
        show(() -> { throw null; });
        show(() -> { String a = null, b = null; (one() > 0 ? a : b).length(); });
        show(() -> { String a = null; a.indexOf(one() > 0 ? 1 : 2); });
        show(() -> { String a = null; switch (a) { case "x": } });
        show(() -> { String a; (a = ring.name).length(); });
        show(() -> { try { one(); fail(new RuntimeException()); } catch (RuntimeException e) { e.getCause().getCause(); } });
        show(() -> { throw new NullPointerException(); });
        show(() -> Objects.requireNonNull(null));
        show(() -> { java.util.function.Function<String, Integer> f = String::length; f.apply(null); });
    }
}
