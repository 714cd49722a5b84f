// jdk: 21
import java.util.*;
import java.util.stream.Collectors;

public class JsonPrinter {
    sealed interface Json { }
    enum Literal implements Json { NULL, TRUE }
    record Text(String value) implements Json { }
    record Array(List<? extends Json> items) implements Json { }
    record Fields(Map<String, Json> map) implements Json { }
    sealed static abstract class Numeric implements Json { }
    static final class Whole extends Numeric { long n = 7; }
    static final class Real extends Numeric { double d = 0.5; }

    static String print(Json json) {
        return switch (json) {
            case Literal l -> l.name().toLowerCase();
            case Text(var s) -> '"' + s + '"';
            case Array(var items) when items.stream().allMatch(i -> i instanceof Text(String s) && s.isEmpty()) -> "[blank]";
            case Array(var items) -> items.stream().map(JsonPrinter::print).collect(Collectors.joining(",", "[", "]"));
            case Fields f -> {
                var out = new StringJoiner(",", "{", "}");
                f.map().forEach((key, value) -> out.add(key + ":" + switch (value) {
                    case null -> "absent";
                    case Fields inner when inner == f -> "self";
                    default -> print(value);
                }));
                yield out.toString();
            }
            case Whole w -> Long.toString(w.n);
            case Real r -> Double.toString(r.d);
        };
    }

    public static void main(String[] args) {
        var root = new Fields(new TreeMap<>());
        root.map().put("list", new Array(Arrays.asList(new Whole(), new Real(), Literal.TRUE, new Text("t"))));
        root.map().put("blank", new Array(Arrays.asList(new Text(""))));
        root.map().put("me", root);
        root.map().put("none", null);
        System.out.println(print(root));
    }
}
