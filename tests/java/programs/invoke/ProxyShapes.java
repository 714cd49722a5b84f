// jdk: 17
import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** What a proxy class looks like, and what becomes of its handler's results and exceptions. */
public class ProxyShapes {
    static class Secret {}
    public interface Base { Object get(); default String greet() { return "default"; } }
    public interface Wide extends Base {
        String get();
        long mix(byte a, double b, Secret c, int[] d);
        void close() throws Exception;
        static void helper() {}
    }
    interface Closed extends Closeable {}

    static Object answer;

    static Object handle(Object proxy, Method method, Object[] arguments) throws Throwable {
        System.out.println(method.getDeclaringClass().getSimpleName() + "." + method.getName() + " " + (arguments == null ? null : arguments.length));
        if (answer instanceof Throwable) throw (Throwable) answer;
        return answer;
    }

    static void show(Object given, java.util.concurrent.Callable<Object> call) {
        answer = given;
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e instanceof IllegalArgumentException ? e : e.getClass().getName() + " " + e.getCause());
        }
    }

    static Object proxy(Class<?>... interfaces) {
        return Proxy.newProxyInstance(ProxyShapes.class.getClassLoader(), interfaces, ProxyShapes::handle);
    }

    public static void main(String[] args) {
        Wide wide = (Wide) proxy(Wide.class), both = (Wide) proxy(Wide.class, Closed.class);
        for (Class<?> type : Arrays.asList(wide.getClass(), both.getClass())) {
            System.out.println(type.getName().replaceAll("(jdk.proxy1|com.sun.proxy)", "shared") + " " + Modifier.toString(type.getModifiers() & ~Modifier.PUBLIC) + " " + Proxy.isProxyClass(type));
        }
        System.out.println(proxy(Wide.class).getClass() == wide.getClass());
        show(7L, () -> wide.mix((byte) 1, 2, new Secret(), null));
        show(7, () -> wide.mix((byte) 1, 2, null, null));
        show(null, wide::hashCode);
        show("text", () -> wide.get() + wide.greet() + wide);
        show(new IOException("undeclared"), wide::get);
        show(new InterruptedException(), () -> { wide.close(); return null; });
        show(new InterruptedException(), () -> { both.close(); return null; });
        show(new IOException(), () -> { both.close(); return null; });
        show(null, () -> proxy(Wide.class, Wide.class));
        show(null, () -> proxy(Secret.class));
        Runnable traced = (Runnable) Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (proxy, method, arguments) -> {
            System.out.println(new Throwable().getStackTrace()[1].toString().replaceAll(".*\\$", ""));
            return null;
        });
        traced.run();
    }
}
