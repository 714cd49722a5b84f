// jdk: 8
import java.util.*;
import java.util.function.Consumer;

public class EventBus {
    interface Event { }
    static class Opened implements Event { final String door; Opened(String door) { this.door = door; } }
    static class Alarm implements Event { int level = 3; }
    interface Subscription extends AutoCloseable { @Override void close(); }

    private final Map<Class<? extends Event>, List<Consumer<? super Event>>> listeners = new HashMap<>();

    public <E extends Event> Subscription on(Class<E> type, Consumer<? super E> listener) {
        Consumer<Event> checked = event -> listener.accept(type.cast(event));
        listeners.computeIfAbsent(type, t -> new ArrayList<>()).add(checked);
        return () -> listeners.get(type).remove(checked);
    }

    public void publish(Event event) {
        listeners.getOrDefault(event.getClass(), Collections.emptyList()).forEach(l -> l.accept(event));
    }

    public static void main(String[] args) {
        EventBus bus = new EventBus();
        bus.on(Alarm.class, alarm -> System.out.println("alarm " + alarm.level));
        try (Subscription s = bus.on(Opened.class, e -> {
            System.out.println(e.door + " opened");
            if ("vault".equals(e.door)) bus.publish(new Alarm());
        })) {
            bus.publish(new Opened("front"));
            bus.publish(new Opened("vault"));
        }
        bus.publish(new Opened("unheard"));
    }
}
