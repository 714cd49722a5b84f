package java.lang.annotation;

/** Names the annotation that holds several of this one. */
@Documented
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Repeatable {
    Class<? extends Annotation> value();
}
