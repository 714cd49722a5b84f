// jdk: 8
import java.io.Serializable;
import java.util.*;

public class OverloadPhases {
    static String a(long x) { return "long"; }
    static String a(Integer x) { return "Integer"; }
    static String a(int... x) { return "int..."; }
    static String b(Object x) { return "Object"; }
    static String b(Long x) { return "Long"; }
    static String b(char... x) { return "char..."; }
    static String c(Object x) { return "Object"; }
    static String c(double[] x) { return "double[]"; }
    static String c(Serializable x) { return "Serializable"; }
    static String d(float x, double y) { return "float,double"; }
    static String d(long x, long y) { return "long,long"; }
    static <T> String e(T x) { return "T"; }
    static <T extends Number> String e(T x) { return "T extends Number"; }
    static <T> String e(Collection<T> x) { return "Collection"; }
    static String e(List<String> x) { return "List<String>"; }
    static String f(String s, Object... rest) { return "String,Object..."; }
    static String f(String s, Integer... rest) { return "String,Integer..."; }
    static class Up { String g(int x) { return "Up.int"; } }
    static class Down extends Up { String g(double x) { return "Down.double"; } }

    static void show(String... all) { System.out.println(Arrays.toString(all)); }

    public static void main(String[] args) {
        show(a(1), a('c'), a(Integer.valueOf(1)), a(Short.valueOf((short) 1)), a(), a(1, 2));
        show(b(1), b(1L), b('c'), b('c', 'd'), b());
        show(c(null), c(1), c(new int[0]), c(new Object()), c(new ArrayList<>()));
        show(d(1, 1), d(1f, 1), d(1L, 1f), d('a', (byte) 1));
        show(e("s"), e(1), e(new HashSet<String>()), e(Arrays.asList(1)));
        show(f("s"), f("s", 1, 2), f("s", 1, "t"), new Down().g(1), new Down().g(1L));
        List<Integer> list = new ArrayList<>(Arrays.asList(10, 1, 0, 5));
        list.remove(1);
        list.remove((Integer) 10);
        short index = 0;
        list.remove(index);
        System.out.println(list);
    }
}
