package java.lang;

import heaplab.Vm;

/** The JVM's own steps that run Java code. Stack traces leave these frames out. */
final class Lifecycle {
    /** Notes that a loader gave this class when it was asked for its name. */
    private static native void record(ClassLoader loader, Class<?> type);
    /** Initializes the supertypes, and then runs the class's own initializer. */
    private static native void runInitializer(Class<?> type);
    /** Lets go of the class's initialization lock. */
    private static native void endInitialization(Class<?> type, boolean succeeded);
    /** 0 if the class has no such method to start from, 1 if it is static, and 2 if it is not. */
    private static native int findEntry(Class<?> type, String method);
    private static native void callEntry(Class<?> type, String method, Object self, String[] args);
    /** Runs the constructor that has no parameters. */
    private static native void construct(Object object);
    /** Blocks until every other thread has ended, daemons aside. */
    private static native void awaitOthers();

    /** The first frame of the main thread. */
    static void main(String name, String method, String[] args) throws ClassNotFoundException {
        Thread thread = Thread.currentThread();
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        Class.forName("java.lang.ref.Finalizer", true, null);
        int status = 1;
        try {
            status = launch(name, method, args);
        } catch (Throwable e) {
            report(thread, e);
        }
        thread.exit();
        awaitOthers();
        Runtime.getRuntime().exit(status);
    }

    private static int launch(String name, String method, String[] args) throws Throwable {
        Class<?> type;
        try {
            type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            System.err.println("Error: Could not find or load main class " + name);
            if (Vm.jdk() > 8) System.err.println("Caused by: " + e);
            return 1;
        }
        int kind = findEntry(type, method);
        if (kind == 0) {
            System.err.println("Error: Main method not found in class " + name
                    + ", please define the main method as:\n"
                    + "   public static void main(String[] args)\n"
                    + "or a JavaFX application class must extend javafx.application.Application");
            return 1;
        }
        Vm.initialize(type);
        Object self = kind == 1 ? null : Vm.allocate(type);
        if (self != null) construct(self);
        callEntry(type, method, self, args);
        return 0;
    }

    /** The first frame of every other thread. */
    static void thread(Thread thread) {
        try {
            thread.run();
        } catch (Throwable e) {
            report(thread, e);
        }
        thread.exit();
    }

    private static void report(Thread thread, Throwable exception) {
        try {
            thread.dispatchUncaughtException(exception);
        } catch (Throwable e) {
            reportHandlerFailure(thread, e);
        }
    }

    /** Says on standard error that the handler itself threw, which needs no memory. */
    private static native void reportHandlerFailure(Thread thread, Throwable exception);

    /** Asks a loader for a class that `Class.forName` names. */
    static void load(ClassLoader loader, String name) throws ClassNotFoundException {
        Class<?> type = loader.loadClass(name);
        if (type == null || !type.getName().equals(name)) {
            throw new ClassNotFoundException(name.replace('.', '/'));
        }
        record(loader, type);
    }

    /** Asks a loader for a class that another class refers to. */
    static void resolve(ClassLoader loader, String name) {
        try {
            load(loader, name);
        } catch (ClassNotFoundException e) {
            throw (Error) new NoClassDefFoundError(name.replace('.', '/')).initCause(e);
        }
    }

    static void initialize(Class<?> type) {
        try {
            runInitializer(type);
        } catch (Throwable e) {
            endInitialization(type, false);
            if (Vm.jdk() > 8) noteFailure(type, e);
            throw e instanceof Error ? (Error) e : new ExceptionInInitializerError(e);
        }
        endInitialization(type, true);
    }

    /** Keeps only the words and the trace, so that the class holds nothing of the program's. */
    private static void noteFailure(Class<?> type, Throwable e) {
        try {
            String message = e.getMessage() == null ? "" : ": " + e.getMessage();
            Error note = new ExceptionInInitializerError("Exception " + e.getClass().getName()
                    + message + " [in thread \"" + Thread.currentThread().getName() + "\"]");
            note.setStackTrace(e.getStackTrace());
            type.initializationFailure = note;
        } catch (Throwable ignored) {
            // With the heap or the stack full, later errors go without a cause.
        }
    }

    /** Each later use of a class whose initializer threw, after JDK 8. */
    static void failAgain(Class<?> type) {
        Error error = new NoClassDefFoundError("Could not initialize class " + type.getName());
        throw (Error) error.initCause(type.initializationFailure);
    }
}
