// jdk: 8
import java.util.*;
import java.util.function.*;

public class TypedKeys {
    static final class Key<T> {
        final Function<String, ? extends T> parser;
        Key(Function<String, ? extends T> parser) { this.parser = parser; }
        Key<List<T>> list() {
            return new Key<>(text -> {
                List<T> all = new ArrayList<>();
                for (String part : text.split(",")) all.add(parser.apply(part));
                return all;
            });
        }
    }

    private final Map<Key<?>, Object> values = new IdentityHashMap<>();

    <T> TypedKeys set(Key<T> key, String text) { values.put(key, key.parser.apply(text)); return this; }
    @SuppressWarnings("unchecked") <T> T get(Key<T> key) { return (T) values.get(key); }
    <T, X extends Throwable> T require(Key<? extends T> key, Supplier<? extends X> failure) throws X {
        if (!values.containsKey(key)) throw failure.get();
        return get(key);
    }

    public static void main(String[] args) {
        Key<Integer> port = new Key<>(Integer::valueOf);
        Key<List<Double>> weights = new Key<Double>(Double::parseDouble).list();
        Key<CharSequence> name = new Key<>(StringBuilder::new);
        TypedKeys config = new TypedKeys().set(port, "80").set(weights, "1,2.5");
        long next = config.get(port) + 1;
        Number any = config.require(port, Error::new);
        System.out.println(next + " " + any + " " + config.get(weights).get(1) * 2);
        try {
            config.require(name, () -> new Exception("no name")).length();
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
    }
}
