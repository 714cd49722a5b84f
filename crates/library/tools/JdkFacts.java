import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;

/**
 * Adds the running JDK's public classes to jdk.txt. Run it in crates/library.
 *
 * A line is a class. If java/ has its package, its supertypes follow, each after "^", and then its
 * members: a field's name, or a method's with "/" and its arity, "+" for "or more", and its
 * parameters' descriptors after ":", which tell overloads apart.
 */
public class JdkFacts {
    static final String WANTED = "(javax?/.*|sun/misc/\\w+|com/sun/management/\\w+|.*/objectweb/asm/\\w+)\\.class";
    static final int SEEN = Modifier.PUBLIC | Modifier.PROTECTED;

    public static void main(String[] arguments) throws Exception {
        Path file = Paths.get("jdk.txt");
        Map<String, Set<String>> facts = new TreeMap<>();
        if (Files.exists(file)) {
            for (String line : Files.readAllLines(file)) {
                List<String> words = Arrays.asList(line.split(" "));
                facts.put(words.get(0), new TreeSet<>(words.subList(1, words.size())));
            }
        }
        for (Path root : roots()) {
            for (Object path : Files.walk(root).map(root::relativize).toArray()) {
                if (path.toString().matches(WANTED)) add(path.toString().split("\\.")[0], facts);
            }
        }
        List<String> lines = new ArrayList<>();
        facts.forEach((name, words) -> lines.add((name + " " + String.join(" ", words)).trim()));
        Files.write(file, lines);
    }

    static Path[] roots() throws Exception {
        Path jar = Paths.get(System.getProperty("java.home"), "lib", "rt.jar");
        if (!Files.exists(jar)) {
            return Files.list(Paths.get(URI.create("jrt:/java.base")).getParent()).toArray(Path[]::new);
        }
        return new Path[] {FileSystems.newFileSystem(jar, (ClassLoader) null).getPath("/")};
    }

    static void add(String name, Map<String, Set<String>> facts) {
        Class<?> type;
        try {
            type = Class.forName(name.replace('/', '.'), false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            return;
        }
        for (Class<?> at = type; at != null; at = at.getEnclosingClass()) {
            if ((at.getModifiers() & SEEN) == 0) return;
        }
        boolean isNear = Files.isDirectory(Paths.get("java", name).getParent());
        if (!isNear && type.isMemberClass()) return;
        Set<String> words = facts.computeIfAbsent(name, key -> new TreeSet<>());
        if (!isNear) return;
        for (Member member : type.getDeclaredConstructors()) describe(member, words);
        describe(type, words);
    }

    /** The members of a hidden supertype count as the class's own. */
    static void describe(Class<?> type, Set<String> words) {
        for (Member member : type.getDeclaredFields()) describe(member, words);
        for (Member member : type.getDeclaredMethods()) describe(member, words);
        List<Class<?>> parents = new ArrayList<>(Arrays.asList(type.getInterfaces()));
        parents.add(type.getSuperclass());
        for (Class<?> parent : parents) {
            if (parent == null || parent == Object.class) continue;
            if ((parent.getModifiers() & SEEN) == 0) describe(parent, words);
            else words.add("^" + parent.getName().replace('.', '/'));
        }
    }

    static void describe(Member member, Set<String> words) {
        if ((member.getModifiers() & SEEN) == 0 || member.isSynthetic()) return;
        String word = member instanceof Constructor ? "<init>" : member.getName();
        if (member instanceof Executable) {
            int count = ((Executable) member).getParameterCount();
            word += "/" + (((Executable) member).isVarArgs() ? count - 1 + "+" : "" + count);
            word += ":";
            for (Class<?> type : ((Executable) member).getParameterTypes()) word += shorten(type);
        }
        words.add(word);
    }

    /** A descriptor without its package: "I", "[String;". */
    static String shorten(Class<?> type) {
        String descriptor = MethodType.methodType(type).toMethodDescriptorString().substring(2);
        return descriptor.replaceFirst("L.*/", "");
    }
}
