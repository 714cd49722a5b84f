package java.lang.management;

/** Whether a pool is part of the heap. */
public enum MemoryType {
    HEAP, NON_HEAP;

    public String toString() { return this == HEAP ? "Heap memory" : "Non-heap memory"; }
}
