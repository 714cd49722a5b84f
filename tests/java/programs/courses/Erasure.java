// jdk: 8
import java.lang.reflect.*;
import java.util.*;

/** What reflection can still see after erasure. */
public class Erasure {
    public Set<Integer> test(List<String> l, Map<Integer, ? extends Number> m) { return null; }

    public static void main(String[] args) throws Exception {
        Method m = Erasure.class.getMethod("test", List.class, Map.class);
        for (Type t : m.getGenericParameterTypes())
            if (t instanceof ParameterizedType)
                for (Type a : ((ParameterizedType) t).getActualTypeArguments())
                    System.out.println(a instanceof WildcardType
                                    ? Arrays.toString(((WildcardType) a).getUpperBounds())
                                    : a.getTypeName());
        System.out.println(
                Arrays.toString(new HashMap<String, String>().getClass().getTypeParameters()));
        for (Parameter p : m.getParameters()) System.out.println(p.getName());
        System.out.println(m.toGenericString());
    }
}
