package java.lang.annotation;

/** Says where an annotation may be written. */
@Documented
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Target {
    ElementType[] value();
}
