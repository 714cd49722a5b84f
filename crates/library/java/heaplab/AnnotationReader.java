package heaplab;

import java.lang.annotation.Annotation;
import java.lang.reflect.*;
import java.util.*;

/** Makes annotations and their values from the words of `Annotations.read`. */
final class AnnotationReader {
    private static final int WORDS = 4;

    private final Class<?> home;
    private final String[] words;
    private int at;

    AnnotationReader(Class<?> home, String[] words) {
        this.home = home;
        this.words = words;
    }

    boolean hasMore() { return at < words.length; }

    /** One whose class is missing is passed over. */
    Annotation[] annotations() {
        List<Annotation> all = new ArrayList<>();
        while (hasMore()) {
            int start = at;
            try {
                all.add((Annotation) value(Annotation.class));
            } catch (TypeNotPresentException e) {
                at = start;
                skip();
            }
        }
        return all.toArray(new Annotation[0]);
    }

    private void skip() {
        for (int left = 1; left > 0; left--, at += WORDS) {
            if ("@[".contains(words[at + 1])) left += Integer.parseInt(words[at + 3]);
        }
    }

    Object value(Class<?> type) {
        String tag = words[at + 1], text = words[at + 2], detail = words[at + 3];
        at += WORDS;
        switch (tag.charAt(0)) {
            case 's': return text.intern();
            case 'c': return named(text);
            case 'e': return Enum.valueOf((Class) named(text), detail);
            case '@': return annotation(named(text), Integer.parseInt(detail));
            case '[':
                Class<?> element = type.isArray() ? type.getComponentType() : Object.class;
                Object array = Array.newInstance(element, Integer.parseInt(detail));
                for (int i = 0; i < Array.getLength(array); i++) {
                    Array.set(array, i, value(element));
                }
                return array;
            default: return Members.box(Long.parseLong(detail), named(tag));
        }
    }

    private Class<?> named(String descriptor) {
        return (Class<?>) new Signatures(home, descriptor).types()[0];
    }

    /** The defaults come first, as they do in a JDK's `toString`. */
    private Object annotation(Class<?> type, int count) {
        Map<String, Class<?>> types = new HashMap<>();
        Map<String, Object> defaults = new HashMap<>();
        for (Method method : type.getDeclaredMethods()) {
            types.put(method.getName(), method.getReturnType());
            Object value = method.getDefaultValue();
            if (value != null) defaults.put(method.getName(), value);
        }
        Map<String, Object> values = new LinkedHashMap<>(defaults);
        for (int i = 0; i < count; i++) {
            String name = words[at];
            if (types.containsKey(name)) values.put(name, value(types.get(name)));
            else skip();
        }
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type},
                new Annotations(type, values));
    }
}
