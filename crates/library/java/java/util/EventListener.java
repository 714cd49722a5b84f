package java.util;

/** Marks a listener: the classic leak is one that is added and never removed. */
public interface EventListener {}
