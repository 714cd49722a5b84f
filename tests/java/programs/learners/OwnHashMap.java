// jdk: 8
// 手写一个简单的哈希表：数组加链表
public class OwnHashMap<K, V> {
    static final class Node<K, V> {
        final K key;
        V value;
        Node<K, V> next;
        Node(K key, V value, Node<K, V> next) { this.key = key; this.value = value; this.next = next; }
    }

    @SuppressWarnings("unchecked")
    transient Node<K, V>[] table = (Node<K, V>[]) new Node[1 << 1];
    int size;

    int slot(Object key) { int h; return ((h = key.hashCode()) ^ h >>> 16) & table.length - 1; }

    V put(K key, V value) {
        for (Node<K, V> n = table[slot(key)]; n != null; n = n.next) {
            if (n.key.equals(key)) { V old = n.value; n.value = value; return old; }
        }
        table[slot(key)] = new Node<>(key, value, table[slot(key)]);
        if (++size > table.length * .75) grow();
        return null;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    void grow() {
        Node<K, V>[] old = table;
        table = new Node[old.length << 1];
        size = 0;
        for (Node<K, V> n : old) for (; n != null; n = n.next) put(n.key, n.value);
        System.out.println("扩容到 " + table.length);
    }

    public static void main(String[] args) {
        OwnHashMap<String, Integer> map = new OwnHashMap<>();
        for (int i = 0; i < 9; i++) map.put("键" + i % 7, i);
        int old = map.put("键1", 0);
        System.out.println(map.size + " " + old);
    }
}
