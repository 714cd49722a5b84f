// jdk: 25
// not on 8: its launcher needs a static main
import module java.base;

interface Priced { double price(); }

record Item(String name, double price) implements Priced { }

private final Map<String, Integer> stock = new TreeMap<>();

static <T extends Priced> double total(Collection<T> things) {
    return things.stream().mapToDouble(Priced::price).sum();
}

void receive(Item... items) {
    for (Item item : items) stock.merge(item.name(), 1, Integer::sum);
    IO.println("received goods worth " + total(Arrays.asList(items)));
}

void main(String[] args) {
    var nail = new Item("nail", 0.25);
    receive(nail, nail, new Item("saw", 12));
    Runnable report = () -> stock.forEach((name, count) -> IO.println(count + " x " + name));
    report.run();
    var shelves = new AtomicInteger(stock.size());
    IO.println(shelves.incrementAndGet());
}
