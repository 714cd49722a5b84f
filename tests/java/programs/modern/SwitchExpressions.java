// jdk: 17
import java.util.*;
import java.util.function.IntUnaryOperator;

public class SwitchExpressions {
    enum Season { SPRING, SUMMER, AUTUMN, WINTER }

    static String kind(Object o) { return o.getClass().getSimpleName() + o; }

    static int warmth(Season s) {
        return switch (s) {
            case SPRING, AUTUMN -> 12;
            case SUMMER -> { int base = 20; yield base + 8; }
            case WINTER -> throw new IllegalStateException("frozen");
        };
    }

    public static void main(String[] args) {
        for (Season s : Season.values()) {
            try { System.out.print(warmth(s) + " "); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        }
        for (int n = 0; n < 3; n++) {
            var promoted = switch (n) { case 0 -> 1; case 1 -> 'a'; default -> 2.5f; };
            Object each = switch (n) { case 0 -> 1; case 1 -> 'a'; default -> 2.5f; };
            int steps = 0;
            String old = switch (n) {
                case 0: steps++;
                case 1: steps++; yield "low";
                default:
                    for (;;) { if (++steps > 4) yield "looped"; }
            };
            List<String> list = switch (old) { case "low" -> new ArrayList<>(); default -> Arrays.asList(old); };
            IntUnaryOperator op = switch (n) { case 0 -> x -> -x; default -> Math::abs; };
            System.out.println(kind(promoted) + " " + kind(each) + " " + steps + list + op.applyAsInt(3));
            int assigned;
            if (switch (n) { case 1 -> (assigned = 5) > 0; case 2 -> false; default -> (assigned = 6) > 0 && n == 0; }) {
                System.out.println(assigned);
            }
            switch (n) {
                case 0 -> steps++;
                case 1 -> { continue; }
                default -> kind(n);
            }
            System.out.println(switch (switch (n) { default -> n * 2; }) { case 4 -> "four"; default -> "not four"; });
        }
    }
}
