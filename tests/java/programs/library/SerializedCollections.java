// jdk: 8
import java.io.*;
import java.time.Month;
import java.util.*;
import java.util.concurrent.*;

public class SerializedCollections {
    /** Its hash code is its identity, so a copy's is different. */
    static class Key implements Serializable {}

    static class Recent extends LinkedHashMap<Integer, String> {
        int most = 2;

        protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) { return size() > most; }
    }

    static Object copy(Object original) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(original);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        Recent map = new Recent();
        for (int key : new int[] {3, 2, 1}) map.put(key, "v" + key);
        List<Integer> list = Arrays.asList(3, 1, 2);
        Set<Integer> descending = new TreeSet<>(Collections.reverseOrder());
        descending.addAll(list);
        Object[] all = {map, new HashMap<>(map), new TreeMap<>(map), new Hashtable<>(map),
            new ConcurrentHashMap<>(map), new ArrayList<>(list), new LinkedList<>(list),
            new HashSet<>(list), new LinkedHashSet<>(list), descending, new ArrayDeque<>(list),
            new PriorityQueue<>(list), new CopyOnWriteArrayList<>(list), Collections.singleton(1),
            new EnumMap<>(Collections.singletonMap(Month.MAY, null)), Collections.nCopies(2, "x"),
            new StringBuilder("text"), java.util.regex.Pattern.compile("a+")};
        for (Object each : all) System.out.println(copy(each));
        Set<?> keys = (Set<?>) copy(new HashSet<>(Arrays.asList(new Key(), new Key())));
        System.out.println(keys.containsAll(new ArrayList<>(keys)));
        System.out.println(((Date) copy(new Date(42))).getTime());
    }
}
