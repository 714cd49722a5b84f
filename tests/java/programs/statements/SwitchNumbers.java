// jdk: 8
public class SwitchNumbers {
    static String dense(int n) {
        String s = "";
        switch (n) {
            case -1: s += "m";
            case 0: s += "z"; break;
            default: s += "d";
            case 2: case 3: s += "t";
            case 5: { s += "f"; break; }
            case 6:
        }
        return s;
    }

    static int sparse(int n) {
        switch (n) {
            case Integer.MAX_VALUE: return 1;
            case 1000: return 2;
            case Integer.MIN_VALUE: return 3;
        }
        return 0;
    }

    static String boxed(Character c, Byte b) {
        switch (c) {
            case 'a':
                int shared;
            case 98:
                shared = b;
                switch (b) {
                    case -128: return "least";
                    case 'A': break;
                    default: shared *= 2;
                }
                return "n" + shared;
            default:
                return "other";
        }
    }

    public static void main(String[] args) {
        for (int i = -2; i < 8; i++) System.out.print(dense(i) + ",");
        System.out.println(sparse(1 << 31) + "" + sparse(~(1 << 31)) + sparse(1000) + sparse(999));
        System.out.println(boxed('a', (byte) 65) + boxed('b', (byte) 4) + boxed('b', Byte.MIN_VALUE) + boxed('c', null));
        int n = 0;
        switch (n++) { }
        switch (n++) { default: }
        for (short i = 0; i < 4; i++) {
            switch (i) { case 1: continue; case 2: break; default: n *= 10; }
            n++;
        }
        System.out.println(n);
    }
}
