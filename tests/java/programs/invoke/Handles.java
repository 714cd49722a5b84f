// jdk: 17
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.*;

import java.lang.invoke.*;
import java.util.*;

/** Method handles of every kind, their adapters, and the calls that do not fit them. */
public class Handles {
    interface Step { Object run() throws Throwable; }

    static long total;
    final int fixed = 1;
    String name;

    Handles(String name) { this.name = name; }

    static double mean(int a, long b) { return (a + b) / 2.0; }
    static String join(String glue, Object... parts) { return glue + Arrays.toString(parts); }
    static void fail(String why) throws Exception { throw new Exception(why); }
    static void excuse(Exception e, String why) { System.out.println("caught " + e + " for " + why); }

    static void show(Step step) {
        try {
            System.out.println(step.run());
        } catch (ClassCastException | NullPointerException | IllegalAccessException e) {
            System.out.println(e.getClass().getName());
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Throwable {
        Lookup lookup = lookup();
        MethodHandle mean = lookup.findStatic(Handles.class, "mean", methodType(double.class, int.class, long.class));
        show(() -> mean + " " + mean.type().wrap() + " " + mean.type().toMethodDescriptorString());
        show(() -> (double) mean.invokeExact(1, 2L));
        show(() -> mean.invokeExact(1, 2L));
        show(() -> mean.invoke('a', (Object) (byte) 2));
        show(() -> mean.invoke(1L, 2L));
        show(() -> mean.invoke((Long) 1L, 2L));
        show(() -> mean.invoke((Object) "one", 2));
        show(() -> mean.invoke((Object) null, 2));
        show(() -> mean.invoke(1));
        show(() -> mean.invokeWithArguments(3, 4));
        show(() -> insertArguments(mean, 1, 9).invoke(1));
        show(() -> dropArguments(mean, 0, String.class).invoke("", 1, 1));
        show(() -> permuteArguments(mean, methodType(double.class, long.class, int.class), 1, 0).invoke(5L, 2));
        show(() -> mean.asSpreader(Object[].class, 2).invoke(new Object[] {2, 6L}));
        show(() -> mean.asSpreader(int[].class, 2).invoke(new int[] {2}));
        show(() -> (double) exactInvoker(mean.type()).invokeExact(mean, 7, 8L));

        MethodHandle join = lookup.findStatic(Handles.class, "join", methodType(String.class, String.class, Object[].class));
        show(() -> join.isVarargsCollector() + " " + join.invoke("+", 1, "b") + join.invoke("-"));
        show(() -> join.asFixedArity().invoke("+", 1, "b"));
        show(() -> join.asFixedArity().asVarargsCollector(Object[].class).invoke("*", 1.5));

        Handles made = (Handles) lookup.findConstructor(Handles.class, methodType(void.class, String.class)).invokeExact("new");
        MethodHandle name = lookup.findGetter(Handles.class, "name", String.class);
        show(() -> name.invoke(made) + " " + lookup.findSetter(Handles.class, "name", String.class).invoke(made, "set") + " " + made.name);
        show(() -> name.invoke((Handles) null));
        lookup.findStaticSetter(Handles.class, "total", long.class).invoke(40);
        show(() -> lookup.findStaticGetter(Handles.class, "total", long.class).invoke());

        MethodHandle length = lookup.findVirtual(CharSequence.class, "length", methodType(int.class));
        MethodHandle size = length.asType(methodType(int.class, String.class));
        show(() -> length + " " + length.invoke(new StringBuilder("four")));
        show(() -> filterArguments(mean, 0, size).invoke("abc", 1));
        show(() -> filterReturnValue(name, size).invoke(made));
        show(() -> foldArguments(dropArguments(identity(int.class), 1, String.class), size).invoke("seven"));
        MethodHandle isEmpty = lookup.findVirtual(String.class, "isEmpty", methodType(boolean.class));
        MethodHandle choice = guardWithTest(isEmpty, dropArguments(constant(int.class, -1), 0, String.class), size);
        show(() -> choice.invoke("") + " " + choice.invoke("ab"));
        Step lambda = () -> "bound to a lambda";
        show(() -> lookup.findVirtual(Step.class, "run", methodType(Object.class)).bindTo(lambda).invoke());
        show(() -> lookup.findVirtual(Step.class, "equals", methodType(boolean.class, Object.class)).invoke(lambda, lambda));
        show(() -> arrayElementGetter(char[].class).invoke("xyz".toCharArray(), 2));

        MethodHandle fail = lookup.findStatic(Handles.class, "fail", methodType(void.class, String.class));
        catchException(fail, Exception.class, lookup.findStatic(Handles.class, "excuse", methodType(void.class, Exception.class, String.class))).invoke("rain");
        try {
            fail.invoke("traced");
        } catch (Exception e) {
            for (StackTraceElement frame : e.getStackTrace()) System.out.println(frame.getMethodName());
        }

        show(() -> lookup.findStatic(Handles.class, "mean", methodType(int.class)));
        show(() -> lookup.findVirtual(List.class, "mean", methodType(int.class)));
        show(() -> lookup.findConstructor(Handles.class, methodType(void.class)));
        show(() -> lookup.findGetter(Handles.class, "name", int.class));
        show(() -> lookup.findSetter(Handles.class, "fixed", int.class));
        show(() -> publicLookup().findGetter(Handles.class, "name", String.class));
        show(() -> fromMethodDescriptorString("V", null));

        MutableCallSite site = new MutableCallSite(constant(String.class, "before"));
        MethodHandle current = site.dynamicInvoker();
        show(() -> current.invoke());
        site.setTarget(constant(String.class, "after"));
        show(() -> current.invoke());
        show(() -> { site.setTarget(mean); return null; });
    }
}
