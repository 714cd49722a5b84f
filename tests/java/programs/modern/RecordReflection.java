// jdk: 17
// not on 8: reflects on records and sealed types
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.List;

public class RecordReflection {
    @Retention(RetentionPolicy.RUNTIME) @interface Anywhere { }
    @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.FIELD) @interface OnField { }

    sealed interface Entry { }
    record Line(@Anywhere String text, @OnField List<Integer> marks) implements Entry { }
    enum Blank implements Entry { ONE }

    public static void main(String[] args) throws Exception {
        System.out.println(Line.class.isRecord() + " " + Line.class.getSuperclass() + " " + Modifier.toString(Line.class.getModifiers()));
        for (RecordComponent c : Line.class.getRecordComponents()) {
            Field field = Line.class.getDeclaredField(c.getName());
            System.out.println(c.getName() + " " + c.getType().getSimpleName() + " " + Modifier.toString(field.getModifiers())
                + " " + field.getAnnotations().length + c.getAccessor().getAnnotations().length);
        }
        System.out.println(Entry.class.isSealed() + " " + Line.class.isSealed());
        for (Class<?> c : Entry.class.getPermittedSubclasses()) System.out.println(c.getName());
        Record any = new Line("l", List.of(1));
        System.out.println(any + " " + Line.class.getNestHost().getName());
    }
}
