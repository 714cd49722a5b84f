public class Bridge implements Comparable<Bridge> {
    int length;

    public int compareTo(Bridge other) {
        return length - other.length;
    }
}
