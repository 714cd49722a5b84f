// jdk: 17
// not on 8: its library is open to reflection
import java.lang.reflect.*;

/** Since JDK 16 the library's insides are closed, and a failed class remembers why it failed. */
public class ClosedLibrary extends ClassLoader {
    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }

    static void open(AccessibleObject member) {
        try {
            member.setAccessible(true);
            System.out.println("opened " + ((Member) member).getName());
        } catch (InaccessibleObjectException e) {
            System.out.println(e.getMessage().replaceAll("@.*", ""));
        }
    }

    public static void main(String[] args) throws Exception {
        open(String.class.getDeclaredField("hash"));
        open(String.class.getMethod("isBlank"));
        open(Runtime.class.getDeclaredConstructor());
        open(ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class));
        open(Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe"));
        System.out.println(Integer.class.getDeclaredField("value").trySetAccessible());
        try {
            Integer.class.getDeclaredField("value").get(1);
        } catch (IllegalAccessException e) {
            System.out.println(e);
        }
        for (int i = 0; i < 2; i++) {
            try {
                ClosedLibrary.class.getDeclaredMethod("use").invoke(null);
            } catch (InvocationTargetException e) {
                System.out.println(e.getCause() + ", caused by " + e.getCause().getCause());
                for (StackTraceElement frame : e.getCause().getStackTrace()) {
                    System.out.println("  " + frame.getClassName() + "." + frame.getMethodName());
                }
            }
        }
    }

    static int use() { return Broken.value; }
}
