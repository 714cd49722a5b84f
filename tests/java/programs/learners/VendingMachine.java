// jdk: 17
import java.util.*;

public class VendingMachine {
    enum State {
        IDLE { State on(String input) { return input.equals("coin") ? PAID : this; } },
        PAID {
            State on(String input) {
                return switch (input) { case "tea", "cocoa" -> POURING; case "cancel" -> IDLE; default -> this; };
            }
        },
        POURING { State on(String input) { return IDLE; } };

        abstract State on(String input);
    }

    public static void main(String[] args) {
        var visits = new EnumMap<State, Integer>(State.class);
        var state = State.IDLE;
        try (var scanner = new Scanner("tea coin 50 cocoa wait coin cancel")) {
            while (scanner.hasNext()) {
                if (scanner.hasNextInt()) {
                    System.out.println("tip of " + scanner.nextInt());
                    continue;
                }
                state = state.on(scanner.next());
                visits.merge(state, 1, Integer::sum);
            }
        }
        System.out.println(visits);
    }
}
