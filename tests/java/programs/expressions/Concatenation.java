// jdk: 8
public class Concatenation {
    static class Silent {
        @Override public String toString() { return null; }
    }

    static <T> String generic(T value) { return "<" + value + ">"; }
    static <T extends Number> String bounded(T value) { return value + "" + value.intValue(); }

    public static void main(String[] args) {
        byte b = 1;
        short s = 2;
        char c = '3';
        long l = 4;
        float f = 5;
        double d = 6;
        String none = null;
        System.out.println(b + s + "|" + b + s + "|" + (c + b) + c + l + f + d + (l < f));
        System.out.println(none + none + null + new Silent());
        char[] letters = {'h', 'i'};
        System.out.println(letters);
        System.out.println(("" + letters).startsWith("[C@"));
        System.out.println(generic('c') + generic(null) + bounded(2.5));
        System.out.println("a" + ("b" + (c + ("d" + l))) + ("e" + "f"));
        System.out.println("\u0001" + c + "\u0002" + l);
        String text = "";
        for (int i = 0; i < 3; i++) text += i + 1 + "," + (i == 1 ? text : c);
        System.out.println(text);
        System.out.println((text + "") == text);
        System.out.println("length: " + text.length() == "length: " + text.length());
    }
}
