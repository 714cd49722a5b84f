package java.util;

/** Marks a list whose get(i) takes constant time. */
public interface RandomAccess {}
