package java.nio.file;

/** The ways to open a file. */
public enum StandardOpenOption
        implements OpenOption { READ, WRITE, APPEND, TRUNCATE_EXISTING, CREATE, CREATE_NEW }
