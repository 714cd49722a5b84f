package java.security;

import java.util.Properties;

/** A source of cryptography. Demos of class loaders name it as a class of the bootstrap loader. */
public abstract class Provider extends Properties {
    private Provider() {}
}
