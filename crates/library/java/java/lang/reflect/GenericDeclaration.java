package java.lang.reflect;

/** A class, method or constructor, which may declare type variables. */
public interface GenericDeclaration extends AnnotatedElement {
    TypeVariable<?>[] getTypeParameters();
}
