package java.nio.file.attribute;

/** Something to set on a new file. The file system here keeps none. */
public interface FileAttribute<T> {
    String name();
    T value();
}
