// jdk: 17
// not on 8: its exceptions have no message
import java.util.Arrays;

/** System.arraycopy says which of its rules was broken. */
public class ArrayCopyErrors {
    static void copy(Object source, int from, Object target, int to, int count) {
        try {
            System.arraycopy(source, from, target, to, count);
            System.out.println("copied");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        Object[][] pairs = {{new int[3], new int[5]}, {new String[3], new Object[5]},
                {new int[3][], new int[5][]}};
        for (Object[] pair : pairs) {
            copy(pair[0], -1, pair[1], -2, -3);
            copy(pair[0], 0, pair[1], -2, -3);
            copy(pair[0], 0, pair[1], 0, -3);
            copy(pair[0], 1, pair[1], 4, 3);
            copy(pair[0], 0, pair[1], 4, 3);
            copy(pair[0], Integer.MAX_VALUE, pair[1], 0, Integer.MAX_VALUE);
            copy(pair[0], 3, pair[1], 5, 0);
        }
        copy(null, 0, "text", 0, 0);
        copy("text", 0, 1, 0, 0);
        copy(new int[1], 0, 1, 0, 0);
        copy(new String[1], 0, 1, 0, 0);
        copy(new int[1], -1, new long[1], 0, 0);
        copy(new boolean[1], 0, new String[1], 0, 0);
        copy(new String[1], 0, new byte[1], 0, 0);
        copy(new String[] {"a"}, 0, new Integer[1], 0, 1);
        copy(new int[][] {{}}, 0, new long[1][], 0, 1);
        copy(new String[1], 0, new Integer[1], 0, 1);
        Integer[] numbers = new Integer[3];
        copy(new Object[] {1, "two", 3}, 0, numbers, 0, 3);
        System.out.println(Arrays.toString(numbers));
    }
}
