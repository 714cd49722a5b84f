package heaplab;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The first JDK in which a class has the last interface that it names. Older ones go without. */
@Retention(RetentionPolicy.CLASS)
public @interface LastInterfaceSince {
    int value();
}
