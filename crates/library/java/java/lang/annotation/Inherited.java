package java.lang.annotation;

/** Says that an annotation on a class also applies to its subclasses. */
@Documented
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Inherited {}
