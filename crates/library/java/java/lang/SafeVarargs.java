package java.lang;

import java.lang.annotation.*;

/** Promises that a method does not misuse its generic array of arguments. */
@Documented
@Target({ElementType.CONSTRUCTOR, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
public @interface SafeVarargs {}
