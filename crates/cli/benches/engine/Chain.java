/** HotSpot's half of the Full GC benchmark. Every second collection is one to time. */
public class Chain {
    static Chain head;

    // With the header, 32 bytes.
    Chain next;
    long first, second;

    public static void main(String[] arguments) {
        int objects = Integer.parseInt(arguments[0]);
        for (int round = Integer.parseInt(arguments[1]); round > 0; round--) {
            head = null;
            System.gc();
            grow(objects);
            System.gc();
        }
    }

    static void grow(int objects) {
        for (int made = 0; made < objects; made++) {
            Chain link = new Chain();
            link.next = head;
            head = link;
        }
    }
}
