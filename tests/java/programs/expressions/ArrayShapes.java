// jdk: 8
import java.io.Serializable;
import java.util.Arrays;

public class ArrayShapes {
    static int[] rows(int n)[] { return new int[n][]; }

    public static void main(String args[]) {
        int[] flat = {1, 2, 3,}, grid[] = {flat, {}, null, new int[2]};
        System.out.println(Arrays.deepToString(grid) + rows(2).length);
        long[][][] cube = new long[2][3][];
        cube[1][2] = new long[] {'a', 1, (byte) 2};
        System.out.println(Arrays.deepToString(cube));
        int[][] copy = grid.clone();
        copy[0][0] = 7;
        System.out.println(flat[0] + " " + (copy != grid) + " " + flat.clone().length);
        byte size = 2;
        Character at = 1;
        Object[] objects = new String[size];
        try {
            objects[at] = 1;
        } catch (ArrayStoreException e) {
            System.out.println(e.getMessage());
        }
        Cloneable c = flat;
        Serializable[] s = grid;
        System.out.println((c instanceof int[]) + " " + (s instanceof Object[][]) + " " + ((int[]) s[0])[2]);
        System.out.println(int[][].class.getName() + String[].class.getName() + void.class + cube.getClass().getSimpleName());
        Object[] mixed = {1, 2L, 'c', 1.5f, "s", null, new char[] {'q'}.length, true};
        for (Object o : mixed) System.out.print(o + ";");
        for (double widened : flat) System.out.print(widened + ";");
        for (long unboxed : new Integer[] {4, 5}) System.out.print(unboxed + ";");
        for (Object boxed : new short[] {6}) System.out.println(boxed.getClass().getName());
    }
}
