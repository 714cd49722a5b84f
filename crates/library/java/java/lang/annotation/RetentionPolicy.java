package java.lang.annotation;

/** Whether an annotation ends with the source, in the class file, or is there for reflection. */
public enum RetentionPolicy { SOURCE, CLASS, RUNTIME }
