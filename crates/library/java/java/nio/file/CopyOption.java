package java.nio.file;

/** A way to copy or move a file. */
public interface CopyOption {}
