// jdk: 8
import java.util.*;

public class UndoCommands {
    interface Command { void apply(StringBuilder text); void undo(StringBuilder text); }

    static final class Commands {
        private Commands() { throw new AssertionError(); }

        static Command type(final String s) {
            return new Command() {
                public void apply(StringBuilder text) { text.append(s); }
                public void undo(StringBuilder text) { text.setLength(text.length() - s.length()); }
            };
        }

        static Command macro(Command... steps) {
            return new Command() {
                public void apply(StringBuilder text) { for (Command c : steps) c.apply(text); }
                public void undo(StringBuilder text) { for (int i = steps.length; --i >= 0; ) steps[i].undo(text); }
            };
        }
    }

    private final StringBuilder text = new StringBuilder();
    private final Deque<Command> history = new ArrayDeque<>();

    UndoCommands run(Command c) { c.apply(text); history.push(c); return this; }
    UndoCommands undo() { Optional.ofNullable(history.poll()).ifPresent(c -> c.undo(text)); return this; }
    UndoCommands print() { System.out.println("[" + text + "]"); return this; }

    public static void main(String[] args) {
        new UndoCommands().run(Commands.type("Dear ")).run(Commands.macro(Commands.type("hen"), Commands.type(","))).print()
            .undo().print().undo().undo().print();
    }
}
