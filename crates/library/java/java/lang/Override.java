package java.lang;

import java.lang.annotation.*;

/** Asks the compiler to check that a method overrides another. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.SOURCE)
public @interface Override {}
