// jdk: 8
import java.util.Arrays;

public class CompoundAssignment {
    static byte staticByte = 100;
    static long staticLong = 5;
    short fieldShort = 1000;
    double fieldDouble = 1.5;
    String text = null;
    static int calls;

    CompoundAssignment self() { calls++; return this; }
    static int index() { return calls++ % 2; }

    public static void main(String[] args) {
        CompoundAssignment o = new CompoundAssignment();
        System.out.println((staticByte += 100) + " " + (staticByte >>>= 1) + " " + (staticByte *= 2.7));
        System.out.println((staticLong <<= 62) + " " + (staticLong /= 3f) + " " + (staticLong %= 1000));
        System.out.println((o.self().fieldShort *= 100) + " " + (o.self().fieldDouble -= 'a'));
        o.self().text += null;
        o.self().text += 1 + 2;
        System.out.println((o.text += 'c') + " " + calls);
        char[] chars = {'a', 'b'};
        long[][] longs = {{1, 2}, {3, 4}};
        boolean[] flags = new boolean[2];
        String[] words = {"x", "y"};
        chars[index()] += 1.9;
        long got = longs[index()][index()] ^= 0xffL;
        flags[index()] |= got > 0;
        flags[index()] ^= flags[0] &= true;
        words[index()] += 2.0f;
        System.out.println(new String(chars) + Arrays.deepToString(longs) + Arrays.toString(flags) + Arrays.toString(words));
        int i = 5;
        i += i += i *= 2;
        i -= 200;
        i += 40000;
        i -= -32768;
        i += 3.99;
        i <<= 35L;
        Object any = "object";
        any += "!";
        (i) += 1;
        System.out.println(i + " " + any + " " + calls);
    }
}
