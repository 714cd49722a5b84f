// jdk: 8
import java.lang.annotation.*;
import java.lang.reflect.Method;
import java.util.Arrays;

public class AnnotationValues {
    enum Level { LOW, HIGH }
    @Retention(RetentionPolicy.RUNTIME) @interface Tags { Tag[] value(); }
    @Retention(RetentionPolicy.RUNTIME) @Repeatable(Tags.class) @interface Tag { String value(); }
    @interface Unseen { }

    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD})
    @interface Spec {
        int BASE = 10;
        byte b() default 1;
        char c() default 65;
        long l() default BASE;
        float f() default 'a';
        double[] d() default 2;
        boolean z() default BASE > 5;
        Class<?> type() default void.class;
        Level[] levels() default {};
        Tag tag() default @Tag("none");
    }

    @Spec(b = -3, l = 1L << 40, d = {1, 2.5f,}, type = int[].class, levels = Level.HIGH, tag = @Tag("t" + Spec.BASE))
    @Unseen
    static class Marked {
        @Spec int first, second;
        @Tag("x") @Tag("y") @Deprecated
        void act(int plain, @Tag("p") @Unseen String tagged) { }
    }
    static class Heir extends Marked { }

    static void show(Spec s) {
        System.out.println(s.b() + " " + s.c() + " " + s.l() + " " + s.f() + " " + Arrays.toString(s.d()) + " " + s.z()
            + " " + s.type().getSimpleName() + " " + Arrays.toString(s.levels()) + " " + s.tag().value());
    }

    public static void main(String[] args) throws Exception {
        show(Heir.class.getAnnotation(Spec.class));
        show(Marked.class.getDeclaredField("second").getAnnotation(Spec.class));
        Method act = Marked.class.getDeclaredMethod("act", int.class, String.class);
        for (Tag tag : act.getAnnotation(Tags.class).value()) System.out.print(tag.value());
        Annotation[][] parameters = act.getParameterAnnotations();
        System.out.println(" " + parameters[0].length + parameters[1].length + ((Tag) parameters[1][0]).value());
        System.out.println(Marked.class.getAnnotations().length + " " + act.isAnnotationPresent(Deprecated.class) + " " + Spec.class.isAnnotation());
    }
}
