// jdk: 8
import java.util.Arrays;
import java.util.Random;

public class Sorting {
    static void swap(int a[], int i, int j) { int t = a[i]; a[i] = a[j]; a[j] = t; }

    static void quick(int[] a, int lo, int hi) {
        if (lo >= hi) return;
        int i = lo, j = hi, pivot = a[lo + hi >>> 1];
        do {
            while (a[i] < pivot) i++;
            while (a[j] > pivot) j--;
            if (i <= j) swap(a, i++, j--);
        } while (i <= j);
        quick(a, lo, j);
        quick(a, i, hi);
    }

    static <T extends Comparable<T>> T[] merge(T[] a) {
        if (a.length < 2) return a;
        T[] l = merge(Arrays.copyOfRange(a, 0, a.length / 2)), r = merge(Arrays.copyOfRange(a, a.length / 2, a.length));
        for (int i = 0, j = 0, k = 0; k < a.length; )
            a[k++] = j == r.length || i < l.length && l[i].compareTo(r[j]) <= 0 ? l[i++] : r[j++];
        return a;
    }

    public static void main(String[] args) {
        Random random = new Random(42);
        int[] data = new int[12];
        for (int i = 0; i < data.length; ++i) data[i] = random.nextInt(100);
        System.out.println(Arrays.toString(data));
        quick(data, 0, data.length - 1);
        System.out.println(Arrays.toString(data) + " " + Arrays.binarySearch(data, data[4]));
        System.out.println(merge(new String[] {"pear", "fig", "apple", "kiwi", "date"})[1]);
    }
}
