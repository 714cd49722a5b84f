// jdk: 8
import java.util.*;

public class MazeSearch {
    static final int[][] D = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        char[][] g = Arrays.stream(new String[] {"S..#.", ".#...", "...#E"}).map(String::toCharArray).toArray(char[][]::new);
        int h = g.length, w = g[0].length, from[] = new int[h * w];
        Arrays.fill(from, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(from[0] = 0);
        found:
        while (!queue.isEmpty()) {
            int at = queue.remove();
            for (int[] d : D) {
                int r = at / w + d[0], c = at % w + d[1];
                if (r < 0 || c < 0 || r >= h || c >= w || g[r][c] == '#' || from[r * w + c] >= 0) continue;
                from[r * w + c] = at;
                if (g[r][c] == 'E') break found;
                queue.add(r * w + c);
            }
        }
        int steps = 1;
        for (int at = from[h * w - 1]; at != 0; at = from[at], steps++) g[at / w][at % w] = '*';
        for (char[] row : g) System.out.println(row);
        TreeMap<Integer, String> grades = new TreeMap<>();
        grades.put(0, "short");
        grades.put(6, "long");
        System.out.println(steps + " " + grades.floorEntry(steps).getValue());
    }
}
