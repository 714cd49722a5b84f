// jdk: 17
public class SwitchOnABusyStack {
    long total;
    SwitchOnABusyStack(int a, String b, int c) { total = a + b.length() + c; }
    SwitchOnABusyStack(String text) {
        this(1, text, switch (text.length()) { case 0 -> 0; default -> { int first = text.charAt(0); yield -first; } });
    }

    static double field = 0.5 + switch (1) { default -> { long wide = 2; yield wide; } };

    public static void main(String[] args) {
        for (String text : new String[] {"12", "x", ""}) {
            int[] sums = {100};
            sums[0] += 2 * switch (text) {
                case "" -> 0;
                default -> {
                    try { yield Integer.parseInt(text); } catch (NumberFormatException e) { yield 7; } finally { System.out.print("f "); }
                }
            };
            System.out.println(new SwitchOnABusyStack(sums[0], text, switch (text.length()) {
                case 1 -> { synchronized (sums) { yield 1000; } }
                case 2 -> { try { yield text.charAt(5); } catch (RuntimeException e) { yield 2000; } }
                default -> { int n = 0; while (n < 3) n++; yield n; }
            }).total + new SwitchOnABusyStack(text).total);
            boolean numeric = field > 0 && switch (0) {
                default -> { try { yield Integer.parseInt(text) > 0; } catch (RuntimeException e) { yield false; } }
            };
            System.out.println(numeric + " " + field);
        }
    }
}
