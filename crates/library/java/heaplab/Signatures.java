package heaplab;

import java.lang.reflect.*;
import java.util.*;

/**
 * Reads a Signature attribute (JVMS 4.7.9.1), which is all that erasure leaves of generic types.
 */
public final class Signatures {
    private final GenericDeclaration owner;
    private final String text;
    private int at;

    /** The text is null if there is no attribute. */
    public Signatures(GenericDeclaration owner, String text) {
        this.owner = owner;
        this.text = text == null ? "" : text;
    }

    public <D extends GenericDeclaration> TypeVariable<D>[] variables() {
        List<Type> variables = new ArrayList<>();
        if (skip('<')) {
            while (!skip('>')) {
                Variable variable = new Variable(owner, until(":"));
                List<Type> bounds = new ArrayList<>();
                while (skip(':')) if (text.charAt(at) != ':') bounds.add(type());
                variable.bounds = bounds.toArray(new Type[0]);
                variables.add(variable);
            }
        }
        return (TypeVariable<D>[]) variables.toArray(new TypeVariable<?>[0]);
    }

    /** A class's supertypes, a field's type, or a method's parameters and then its result. */
    public Type[] types() {
        variables();
        List<Type> types = new ArrayList<>();
        while (at < text.length() && !skip('^')) if (!skip('(') && !skip(')')) types.add(type());
        return types.toArray(new Type[0]);
    }

    /** The types after "^". A signature lists them only if one is a type variable. */
    public Type[] thrown() {
        types();
        List<Type> types = new ArrayList<>();
        while (at < text.length()) if (!skip('^')) types.add(type());
        return types.toArray(new Type[0]);
    }

    /** Type parameters as `toGenericString` writes them. JDK 8 leaves their bounds out. */
    public static String declare(TypeVariable<?>[] variables) {
        StringJoiner list = new StringJoiner(",", "<", ">").setEmptyValue("");
        for (TypeVariable<?> variable : variables) {
            StringJoiner bounds = new StringJoiner(" & ", " extends ", "").setEmptyValue("");
            for (Type bound : variable.getBounds()) {
                if (Vm.jdk() > 8 && bound != Object.class) bounds.add(bound.getTypeName());
            }
            list.add(variable.getName() + bounds);
        }
        return list.toString();
    }

    private boolean skip(char c) {
        boolean found = at < text.length() && text.charAt(at) == c;
        if (found) at++;
        return found;
    }

    private String until(String stops) {
        int start = at;
        while (stops.indexOf(text.charAt(at)) < 0) at++;
        return text.substring(start, at);
    }

    private Type type() {
        char tag = text.charAt(at++);
        switch (tag) {
            case 'L': return classType(null, "");
            case '*': return new Wildcard(Object.class, null);
            case '+': return new Wildcard(type(), null);
            case '-': return new Wildcard(Object.class, type());
            case '[':
                Type element = type();
                return element instanceof Class ? ((Class<?>) element).arrayType()
                        : new ArrayOf(element);
            case 'T':
                Type variable = new Variable(owner, until(";"));
                at++;
                return variable;
            default:
                Class<?>[] primitives = {boolean.class, byte.class, char.class, short.class,
                        int.class, long.class, float.class, double.class, void.class};
                return primitives["ZBCSIJFDV".indexOf(tag)];
        }
    }

    private Type classType(Type outer, String prefix) {
        String name = prefix + until("<.;").replace('/', '.');
        Class<?> home = owner instanceof Class ? (Class<?>) owner
                : ((Member) owner).getDeclaringClass();
        Class<?> raw;
        try {
            raw = Class.forName(name, false, home.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new TypeNotPresentException(name, e);
        }
        List<Type> arguments = new ArrayList<>();
        if (skip('<')) while (!skip('>')) arguments.add(type());
        Type type = outer == null && arguments.isEmpty()
                ? raw : new Parameterized(raw, outer, arguments.toArray(new Type[0]));
        return text.charAt(at++) == '.' ? classType(type, name + "$") : type;
    }

    /** Two types are equal if they are spelled alike. */
    private abstract static class Spelled implements Type {
        public boolean equals(Object other) {
            return other instanceof Spelled && toString().equals(other.toString());
        }
        public int hashCode() { return toString().hashCode(); }
    }

    private static final class Parameterized extends Spelled implements ParameterizedType {
        final Class<?> raw;
        final Type outer;
        final Type[] arguments;

        Parameterized(Class<?> raw, Type outer, Type[] arguments) {
            this.raw = raw;
            this.outer = outer;
            this.arguments = arguments;
        }

        public Type[] getActualTypeArguments() { return arguments.clone(); }
        public Type getRawType() { return raw; }
        public Type getOwnerType() { return outer != null ? outer : raw.getDeclaringClass(); }

        public String toString() {
            StringJoiner list = new StringJoiner(", ", "<", ">").setEmptyValue("");
            for (Type argument : arguments) list.add(argument.getTypeName());
            return (outer == null ? raw.getName() : outer + "$" + raw.getSimpleName()) + list;
        }
    }

    private static final class ArrayOf extends Spelled implements GenericArrayType {
        final Type element;

        ArrayOf(Type element) { this.element = element; }

        public Type getGenericComponentType() { return element; }
        public String toString() { return element + "[]"; }
    }

    private static final class Wildcard extends Spelled implements WildcardType {
        final Type upper, lower;

        Wildcard(Type upper, Type lower) {
            this.upper = upper;
            this.lower = lower;
        }

        public Type[] getUpperBounds() { return new Type[] {upper}; }
        public Type[] getLowerBounds() { return lower == null ? new Type[0] : new Type[] {lower}; }

        public String toString() {
            if (lower != null) return "? super " + lower.getTypeName();
            return upper == Object.class ? "?" : "? extends " + upper.getTypeName();
        }
    }

    private static final class Variable extends Spelled
            implements TypeVariable<GenericDeclaration> {
        final GenericDeclaration scope;
        final String name;
        /** Only a declaration has them. A use looks its declaration up. */
        Type[] bounds;

        Variable(GenericDeclaration scope, String name) {
            this.scope = scope;
            this.name = name;
        }

        private Variable declaration() {
            for (GenericDeclaration at = scope; ; at = around(at)) {
                for (Type variable : at.getTypeParameters()) {
                    if (name.equals(variable.getTypeName())) return (Variable) variable;
                }
            }
        }

        private static GenericDeclaration around(GenericDeclaration inner) {
            if (inner instanceof Member) return ((Member) inner).getDeclaringClass();
            Class<?> type = (Class<?>) inner;
            if (type.getEnclosingMethod() != null) return type.getEnclosingMethod();
            if (type.getEnclosingConstructor() != null) return type.getEnclosingConstructor();
            return type.getEnclosingClass();
        }

        public String getName() { return name; }
        public Type[] getBounds() { return declaration().bounds.clone(); }
        public GenericDeclaration getGenericDeclaration() { return declaration().scope; }
        public String toString() { return name; }
        public boolean equals(Object other) {
            return other instanceof Variable && super.equals(other)
                    && getGenericDeclaration().equals(((Variable) other).getGenericDeclaration());
        }
    }
}
