// jdk: 8
import java.io.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;

/** Serialization as a way to copy: the library's objects must still work afterwards. */
public class DeepCopies {
    enum Suit { CLUBS, HEARTS }

    static class Recent extends LinkedHashMap<String, Integer> {
        int limit = 2;
        protected boolean removeEldestEntry(Map.Entry<String, Integer> e) { return size() > limit; }
    }

    static class Shared implements Serializable {
        protected Object readResolve() { return "resolved"; }
    }

    static class Heir extends Shared {}

    static <T> T copy(T object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static void show(Object object) throws Exception {
        try {
            System.out.println(copy(object));
        } catch (NotSerializableException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        List<Collection<String>> collections = Arrays.asList(new ArrayList<>(), new LinkedList<>(),
                new Vector<>(), new Stack<>(), new ArrayDeque<>(), new PriorityQueue<>(),
                new HashSet<>(), new LinkedHashSet<>(), new TreeSet<>(Collections.reverseOrder()),
                new CopyOnWriteArrayList<>(), new CopyOnWriteArraySet<>(),
                new ConcurrentLinkedQueue<>(), new ConcurrentSkipListSet<>(),
                new LinkedBlockingQueue<>(), new ArrayBlockingQueue<>(5),
                ConcurrentHashMap.newKeySet(), Collections.synchronizedList(new ArrayList<>()));
        for (Collection<String> collection : collections) {
            Collections.addAll(collection, "b", "a", "c");
            show(collection);
            Collection<String> twin = copy(collection);
            System.out.println(twin.remove("a") + " " + twin.add("d") + " " + twin);
        }
        List<Map<String, Integer>> maps = Arrays.asList(new HashMap<>(), new LinkedHashMap<>(),
                new TreeMap<>(), new Hashtable<>(), new ConcurrentHashMap<>(), new Recent(),
                new ConcurrentSkipListMap<>(), Collections.synchronizedMap(new HashMap<>()));
        for (Map<String, Integer> map : maps) {
            map.put("b", 2);
            map.put("a", 1);
            System.out.println(map.keySet() + " " + map.values() + " " + map);
            show(map);
            Map<String, Integer> twin = copy(map);
            twin.put("c", twin.get("a"));
            System.out.println(twin);
        }
        Map<Suit, String> bySuit = new EnumMap<>(Suit.class);
        bySuit.put(Suit.HEARTS, null);
        Properties properties = new Properties();
        properties.setProperty("key", "value");
        for (Object each : new Object[] {bySuit, properties, EnumSet.of(Suit.CLUBS), new Heir(),
                new IdentityHashMap<>(bySuit), Arrays.asList(1, 2), Collections.emptyList(),
                Collections.emptyMap(), Collections.singleton(1), Collections.singletonList(1),
                Collections.unmodifiableMap(bySuit), new BigDecimal("1.50"), BigInteger.TEN,
                LocalDateTime.of(2020, 1, 2, 3, 4), Duration.ofSeconds(5), new UUID(1, 2),
                new AtomicInteger(3), new StringBuilder("built"), new StringBuffer("buffered"),
                int.class, Locale.US, new File("a"), Optional.of(1), Arrays.asList(new Object())}) {
            show(each);
        }
        System.out.println(copy(new Date(5)).getTime() + " " + copy(new Random(1)).nextInt());
        System.out.println(copy(Pattern.compile("a+")).matcher("aa").matches());
        System.out.println(copy(new ReentrantLock()).tryLock());
        System.out.println(copy(new LinkedList<>(Collections.nCopies(20000, 1))).size());
    }
}
