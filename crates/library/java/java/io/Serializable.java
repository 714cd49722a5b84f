package java.io;

/** Allows an object to be written to an ObjectOutputStream. */
public interface Serializable {}
