package java.nio.file;

/** How to walk a tree of files. There are no links here to follow. */
public enum FileVisitOption { FOLLOW_LINKS }
