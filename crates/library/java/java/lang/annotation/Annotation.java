package java.lang.annotation;

/** What every annotation is at run time. */
public interface Annotation {
    boolean equals(Object other);
    int hashCode();
    String toString();
    Class<? extends Annotation> annotationType();
}
