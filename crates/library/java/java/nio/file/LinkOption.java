package java.nio.file;

/** The file system here has no links, so this changes nothing. */
public enum LinkOption implements OpenOption, CopyOption { NOFOLLOW_LINKS }
