package java.lang;

/** Allows Object.clone to copy an object. */
public interface Cloneable {}
