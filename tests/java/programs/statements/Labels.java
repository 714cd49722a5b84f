// jdk: 8
import java.util.Arrays;

public class Labels {
    static int firstGap(int[][] rows) {
        int found = -1;
        search: {
            rows:
            for (int[] row : rows) {
                for (int cell : row) {
                    if (cell < 0) continue rows;
                    if (cell == 0) { found = row.length; break search; }
                }
            }
            found = -2;
        }
        return found;
    }

    public static void main(String[] args) {
        System.out.println(firstGap(new int[][] {{1, -1, 0}, {2, 0}}) + " " + firstGap(new int[0][]));
        int i = 0;
        again:
        do {
            inner:
            while (true) {
                switch (++i % 4) {
                    case 0: break inner;
                    case 1: continue inner;
                    case 2: continue again;
                    default: if (i > 8) break again;
                }
                System.out.print("w" + i + " ");
            }
            System.out.print("d" + i + " ");
        } while (i < 20);
        first: second: for (String s : Arrays.asList("a", "b", "c")) {
            if (s.equals("a")) continue second;
            System.out.print(s);
            break first;
        }
        i: if (i > 0) { if (i > 5) break i; System.out.print("small"); }
        empty: ;
        done: break done;
        for (int a = 0, b = 9; ; a++, b--) if (a > b) { System.out.println(" " + a + b); break; }
    }
}
