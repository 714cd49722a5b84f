package java.lang.annotation;

import heaplab.Since;

/** The places where an annotation can be written. */
public enum ElementType {
    TYPE, FIELD, METHOD, PARAMETER, CONSTRUCTOR, LOCAL_VARIABLE, ANNOTATION_TYPE, PACKAGE,
    TYPE_PARAMETER, TYPE_USE, @Since(9) MODULE, @Since(16) RECORD_COMPONENT
}
