public class Folding {
    static final int HOUR = 60 * 60;
    static final boolean DEBUG = false;
    static int minute = 60;

    public static void main(String[] args) {
        int day = 24 * HOUR;
        int hour = 60 * minute;
        String folded = "Heap" + "lab";
        String joined = folded + day;
        if (DEBUG) {
            System.out.println(joined);
        }
    }
}
