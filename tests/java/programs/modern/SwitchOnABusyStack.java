// jdk: 25
public class SwitchOnABusyStack {
    long total;
    SwitchOnABusyStack(long a, String b, int c) { total = a + b.length() + c; }
    SwitchOnABusyStack(String text) {
        this(1L, text, switch (text.length()) {
            case 0 -> 0;
            default -> { try { yield Integer.parseInt(text); } catch (NumberFormatException e) { yield -1; } }
        });
    }

    static double field = 0.5 + switch (1) { default -> { try { yield 1 / 0; } catch (ArithmeticException e) { yield 2; } } };

    public static void main(String[] args) {
        for (String text : new String[] {"12", "x", ""}) {
            long[] sums = {100};
            sums[0] += 2L * switch (text) {
                case "" -> 0;
                default -> {
                    try { yield Integer.parseInt(text); } catch (NumberFormatException e) { yield 7; } finally { System.out.print("f "); }
                }
            };
            System.out.println("sum " + sums[0] + " " + new SwitchOnABusyStack(5L, text, switch (text.length()) {
                case 1 -> { synchronized (sums) { yield 1000; } }
                case 2 -> { try { yield text.charAt(5); } catch (RuntimeException e) { yield 2000; } }
                default -> { int n = 0; while (n < 3) n++; yield n; }
            }).total + " " + new SwitchOnABusyStack(text).total);
            boolean numeric = field > 0 && switch (0) {
                default -> { try { yield Integer.parseInt(text) > 0; } catch (RuntimeException e) { yield false; } }
            };
            System.out.println(numeric + " " + field);
        }
    }
}
