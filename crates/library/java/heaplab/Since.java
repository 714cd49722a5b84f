package heaplab;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The first JDK that has a class or member. The compiler hides it from older ones. */
@Retention(RetentionPolicy.CLASS)
public @interface Since {
    int value();
}
