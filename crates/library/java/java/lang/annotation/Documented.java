package java.lang.annotation;

/** Says that an annotation belongs in documentation. */
@Documented
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Documented {}
