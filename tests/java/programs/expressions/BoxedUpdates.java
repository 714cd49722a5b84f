// jdk: 8
import java.util.Arrays;

public class BoxedUpdates {
    static Integer count = 126;
    Long total = 0L;
    private Character letter = 'a';

    static class Cell<T> {
        T value;
        Cell(T value) { this.value = value; }
    }

    public static void main(String[] args) {
        Integer before = count++;
        System.out.println(before + " " + count + " " + (count == Integer.valueOf(127)) + " " + ++count);
        BoxedUpdates o = new BoxedUpdates();
        o.total += count;
        o.total <<= 2;
        System.out.println(o.total-- + " " + o.total + " " + o.letter++ + ++o.letter);
        Byte b = 127;
        b++;
        Short s = 0;
        --s;
        Double d = 1.0;
        d /= 4;
        Float f = 1f;
        f *= b;
        Boolean flag = true;
        flag ^= true;
        flag |= d < 1;
        System.out.println(b + " " + s + " " + d++ + " " + f-- + " " + flag);
        Integer[] array = {1, 2, 3};
        int i = 0;
        array[i++] += array[i++]++ * --array[i];
        System.out.println(Arrays.toString(array));
        Cell<Integer> cell = new Cell<>(40);
        cell.value++;
        cell.value += 1;
        Cell<String> text = new Cell<>("n=");
        text.value += cell.value--;
        System.out.println(text.value + " " + cell.value);
        Integer missing = null;
        try {
            missing++;
        } catch (NullPointerException e) {
            System.out.println("cannot unbox null");
        }
    }
}
