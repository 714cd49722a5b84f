// jdk: 8
import java.lang.invoke.*;
import java.lang.reflect.Field;
import static java.lang.invoke.MethodHandles.lookup;

/** A trusted lookup reaches a grandparent's method. */
public class Grandfather {
    static class G {
        void think() { System.out.println("grandfather"); }
    }

    static class F extends G {
        void think() { System.out.println("father"); }
    }

    static class S extends F {
        void think() {
            try {
                Field f = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
                f.setAccessible(true);
                ((MethodHandles.Lookup) f.get(null))
                        .findSpecial(G.class, "think", MethodType.methodType(void.class), G.class)
                        .invoke(this);
            } catch (Throwable t) {
                System.out.println(t);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        new S().think();
        System.out.println(lookup().lookupClass());
    }
}
