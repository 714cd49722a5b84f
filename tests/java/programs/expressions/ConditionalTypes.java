// jdk: 8
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.function.IntUnaryOperator;

public class ConditionalTypes {
    static void show(Object o) { System.out.println(o == null ? "null" : o.getClass().getSimpleName() + " " + o); }
    static <T> T same(T value) { return value; }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int zero = 0;
        byte b = 1;
        short s = 2;
        show(yes ? 'X' : 0);
        show(yes ? 'X' : zero);
        show(yes ? 'X' : 70000);
        show(yes ? b : s);
        show(yes ? b : 'c');
        show(yes ? b : 127);
        show(yes ? b : 128);
        show(yes ? Integer.valueOf(1) : Double.valueOf(2));
        show(yes ? Character.valueOf('k') : 1);
        show(yes ? 1 : "one");
        show(yes ? null : 0);
        show(yes ? 1L : null);
        show(yes ? Boolean.TRUE : false);
        show(yes ? (Object) 1 : 2.0);
        show(!yes ? 1 : yes ? 2f : 3L);
        long widened = yes ? same(3) : same('c');
        show(widened);
        Integer nothing = null;
        show(yes ? nothing : Integer.valueOf(1));
        try {
            show(yes ? nothing : 1);
        } catch (NullPointerException e) {
            show("unboxed null");
        }
        List<String> list = yes ? new ArrayList<>() : Arrays.asList("a");
        (yes ? new LinkedList<String>() : new ArrayList<String>()).addAll(list);
        show((yes ? new StringBuilder("abc") : "de").length());
        show((yes ? new Integer[] {4} : new Long[] {5L})[0].intValue());
        IntUnaryOperator op = yes ? x -> x + 1 : Math::abs;
        show(op.applyAsInt(-5));
    }
}
