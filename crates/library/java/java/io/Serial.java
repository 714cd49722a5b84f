package java.io;

import heaplab.Since;
import java.lang.annotation.*;

/** Marks a member that serialization looks for by name. */
@Since(14)
@Target({ElementType.METHOD, ElementType.FIELD})
@Retention(RetentionPolicy.SOURCE)
public @interface Serial {}
