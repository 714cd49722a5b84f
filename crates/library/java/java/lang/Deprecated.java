package java.lang;

import heaplab.Since;
import java.lang.annotation.*;

/** Marks what should no longer be used. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface Deprecated {
    @Since(9) String since() default "";
    @Since(9) boolean forRemoval() default false;
}
