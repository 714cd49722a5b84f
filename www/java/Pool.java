public class Pool {
    String name = "Heaplab";

    void literals() {
        int tiny = 5;
        int small = 1000;
        int large = 100000;
        long wide = 1234567890123L;
        String same = "Heaplab";
    }

    int references() {
        return name.length();
    }
}
