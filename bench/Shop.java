import java.util.*;
import java.util.function.*;

class Shop {
    enum Kind { BOOK, FOOD, TOOL }

    interface Priced {
        long cents();

        default boolean isFree() {
            return cents() == 0;
        }
    }

    static class Item implements Priced, Comparable<Item> {
        final String name;
        final Kind kind;
        private final long cents;

        Item(String name, Kind kind, long cents) {
            this.name = name;
            this.kind = kind;
            this.cents = cents;
        }

        public long cents() {
            return cents;
        }

        public int compareTo(Item other) {
            return Long.compare(cents, other.cents);
        }

        @Override
        public String toString() {
            return name + " (" + kind + ", " + cents / 100.0 + ")";
        }
    }

    static class SoldOut extends Exception {
        SoldOut(String name) {
            super(name + " is sold out");
        }
    }

    private final Map<String, Integer> stock = new HashMap<>();
    private final List<Item> sold = new ArrayList<>();

    void sell(Item item) throws SoldOut {
        int left = stock.getOrDefault(item.name, 0);
        if (left == 0) {
            throw new SoldOut(item.name);
        }
        stock.put(item.name, left - 1);
        sold.add(item);
    }

    static int taxPercent(Kind kind) {
        switch (kind) {
            case BOOK: return 5;
            case FOOD: return 0;
            default: return 20;
        }
    }

    static <T, K> Map<K, List<T>> group(List<T> all, Function<? super T, ? extends K> key) {
        Map<K, List<T>> groups = new TreeMap<>();
        for (T each : all) {
            groups.computeIfAbsent(key.apply(each), k -> new ArrayList<>()).add(each);
        }
        return groups;
    }

    public static void main(String[] args) {
        Shop shop = new Shop();
        List<Item> items = Arrays.asList(
            new Item("atlas", Kind.BOOK, 2500),
            new Item("bread", Kind.FOOD, 300),
            new Item("saw", Kind.TOOL, 1800));
        items.forEach(item -> shop.stock.put(item.name, 2));
        for (int i = 0; i < 8; i++) {
            try {
                shop.sell(items.get(i % items.size()));
            } catch (SoldOut e) {
                System.out.println(e.getMessage());
            } finally {
                System.out.print('.');
            }
        }
        shop.sold.sort(Comparator.comparing((Item item) -> item.name).reversed());
        long total = 0;
        for (Map.Entry<Kind, List<Item>> entry : group(shop.sold, item -> item.kind).entrySet()) {
            for (Item item : entry.getValue()) {
                total += item.cents() * (100 + taxPercent(entry.getKey())) / 100;
            }
            System.out.println(entry.getKey() + ": " + Collections.max(entry.getValue()));
        }
        System.out.printf("%d items, %d cents%n", shop.sold.size(), total);
    }
}
