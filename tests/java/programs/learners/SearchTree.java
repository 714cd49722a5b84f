// jdk: 8
import java.util.*;

public class SearchTree<Key extends Comparable<? super Key>> implements Iterable<Key> {
    private Node root;

    private class Node {
        private Key key;
        private Node left, right;
        Node(Key key) { this.key = key; }
    }

    public void add(Key key) { root = add(root, key); }

    private Node add(Node x, Key key) {
        if (x == null) return new Node(key);
        int cmp = key.compareTo(x.key);
        if      (cmp < 0) x.left  = add(x.left, key);
        else if (cmp > 0) x.right = add(x.right, key);
        return x;
    }

    private int height(Node x) { return x == null ? 0 : 1 + Math.max(height(x.left), height(x.right)); }

    public Iterator<Key> iterator() {
        return new Iterator<Key>() {
            private final Deque<Node> path = new ArrayDeque<>();
            { descend(root); }
            private void descend(Node x) { for (; x != null; x = x.left) path.push(x); }
            public boolean hasNext() { return !path.isEmpty(); }
            public Key next() {
                if (!hasNext()) throw new NoSuchElementException();
                Node x = path.pop();
                descend(x.right);
                return x.key;
            }
        };
    }

    public static void main(String[] args) {
        SearchTree<String> tree = new SearchTree<>();
        for (String word : "my red hen lays one egg a day".split("\\s+")) tree.add(word);
        tree.forEach(word -> System.out.print(word + " "));
        System.out.println(tree.height(tree.root) + tree.root.key.toUpperCase());
    }
}
