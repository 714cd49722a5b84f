// jdk: 8
import java.util.*;
import java.util.concurrent.Callable;

public class AnonymousForms {
    static abstract class Parcel<T> {
        final List<Object> parts = new ArrayList<>();
        Parcel(T first, long... more) throws Exception { parts.add(first); parts.add(more.length); }
        <U extends Number> Parcel(U number, boolean flag) { parts.add(number); }
    }

    static Object early = new Object() { };
    Object perInstance = new Object() { };

    static String name(Object o) { return o.getClass().getName(); }

    public static void main(String[] args) throws Exception {
        System.out.println(new Parcel<String>("p", 1, 2) { }.parts + " " + new Parcel<Void>(2.5, true) { }.parts);
        System.out.println(new Object() {
            int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
        }.factorial(6));
        Map<String, List<Integer>> map = new TreeMap<String, List<Integer>>() {{
            put("odd", new ArrayList<Integer>() {{ add(1); add(size() + 2); }});
            put("size", Collections.singletonList(size()));
        }};
        System.out.println(map + " " + name(map) + " " + name(map.get("odd")));
        System.out.println(name(early) + " " + name(new AnonymousForms().perInstance));
        Thread thread = new Thread(new Runnable() {
            public void run() { System.out.println("runnable " + name(this)); }
        }) {
            public void run() { System.out.println("thread " + name(this)); super.run(); }
        };
        thread.run();
        Callable<Object> inLambda = () -> new Object() { { if (args.length > 0) throw new Exception(); } };
        System.out.println(name(inLambda.call()));
    }
}
