// jdk: 8
import java.io.Serializable;
import java.lang.reflect.*;
import java.util.*;

public class Signatures {
    static abstract class Token<T> {
        Type type() { return ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0]; }
    }

    static abstract class Store<K extends Comparable<K> & Serializable, V> extends AbstractList<V[]> implements Comparable<Store<K, ?>> {
        Map<? super K, List<? extends V>[]> index;
        int[] plain;
        abstract <E extends Exception, R extends V> R find(K key, List<int[]> hints, Class<?>... types) throws E;
    }

    static String show(Type t) {
        if (t instanceof Class) return ((Class<?>) t).getSimpleName();
        if (t instanceof TypeVariable) return "'" + ((TypeVariable<?>) t).getName();
        if (t instanceof GenericArrayType) return show(((GenericArrayType) t).getGenericComponentType()) + "[]";
        if (t instanceof WildcardType) return "?" + show(((WildcardType) t).getUpperBounds()) + show(((WildcardType) t).getLowerBounds());
        return show(((ParameterizedType) t).getRawType()) + show(((ParameterizedType) t).getActualTypeArguments());
    }

    static String show(Type[] types) {
        StringJoiner all = new StringJoiner(",", "<", ">");
        for (Type t : types) all.add(show(t));
        return all.toString();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(show(new Token<Map<String, List<int[]>>>() { }.type()));
        System.out.println(show(Store.class.getGenericSuperclass()) + " " + show(Store.class.getGenericInterfaces()));
        for (TypeVariable<?> v : Store.class.getTypeParameters()) System.out.println(show(v) + show(v.getBounds()));
        System.out.println(show(Store.class.getDeclaredField("index").getGenericType()) + show(Store.class.getDeclaredField("plain").getGenericType()));
        Method find = Store.class.getDeclaredMethod("find", Comparable.class, List.class, Class[].class);
        System.out.println(show(find.getGenericReturnType()) + show(find.getGenericParameterTypes()) + show(find.getGenericExceptionTypes()) + find.isVarArgs());
    }
}
