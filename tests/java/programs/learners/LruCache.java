// jdk: 8
import java.util.*;

public class LruCache<K, V> extends LinkedHashMap<K, V> {
    private final int capacity;

    public LruCache(int capacity) {
        super(16, 0.75f, true);
        this.capacity = capacity;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        boolean full = size() > capacity;
        if (full) System.out.println("evicting " + eldest);
        return full;
    }

    public static void main(String[] args) {
        LruCache<Character, Integer> cache = new LruCache<>(3);
        int hits = 0;
        for (char page : "abcadbeab".toCharArray()) {
            Integer seen = cache.get(page);
            hits += seen != null ? 1 : 0;
            cache.put(page, seen == null ? 1 : seen + 1);
        }
        System.out.println(cache + " hits=" + hits);
        try {
            for (Character key : cache.keySet()) cache.get(key);
        } catch (ConcurrentModificationException e) {
            System.out.println("even get changes the order");
        }
    }
}
