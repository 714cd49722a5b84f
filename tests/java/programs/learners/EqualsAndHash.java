// jdk: 8
import java.util.*;

public class EqualsAndHash {
    static class Cell implements Cloneable {
        int row;
        int[] marks = {0};
        Cell(int row) { this.row = row; }
        @Override public boolean equals(Object o) {
            if (this == o) return true;
            if (o == null || getClass() != o.getClass()) return false;
            Cell cell = (Cell) o;
            return row == cell.row && Arrays.equals(marks, cell.marks);
        }
        @Override public int hashCode() { return 31 * Objects.hash(row) + Arrays.hashCode(marks); }
        @Override protected Cell clone() {
            try { return (Cell) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); }
        }
    }

    static void change(Cell a, Cell b, String s, StringBuffer buffer) { a.row = 9; b = a; s += "!"; buffer.append("!"); }

    public static void main(String[] args) {
        Cell a = new Cell(1), shallow = a.clone();
        Set<Cell> set = new HashSet<>(Arrays.asList(a, shallow));
        System.out.println(set.size() + " " + (a.marks == shallow.marks));
        String s = "s";
        StringBuffer buffer = new StringBuffer(s);
        change(a, shallow, s, buffer);
        System.out.println(a.row + " " + shallow.row + " " + s + " " + buffer + " " + set.contains(shallow));
        Set<Short> shorts = new HashSet<>();
        for (short i = 0; i < 10; i++) { shorts.add(i); shorts.remove(i - 1); }
        Long three = 3L;
        Integer one = 1, two = 2;
        System.out.println(shorts.size() + " " + (three == one + two) + " " + three.equals(one + two));
    }
}
