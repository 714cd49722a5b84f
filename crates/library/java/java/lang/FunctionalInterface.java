package java.lang;

import java.lang.annotation.*;

/** Asks the compiler to check that an interface has one abstract method. */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface FunctionalInterface {}
