package java.util.logging;

import java.text.MessageFormat;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Writes messages of INFO and above to System.err. There are no handlers here. */
public class Logger {
    private static final Map<String, Logger> LOGGERS = new ConcurrentHashMap<>();
    private final String name;
    private volatile Level level = Level.INFO;

    private Logger(String name) { this.name = name; }
    public static Logger getLogger(String name) {
        return LOGGERS.computeIfAbsent(name, Logger::new);
    }

    public static final Logger getGlobal() { return getLogger("global"); }
    public String getName() { return name; }
    public void setLevel(Level level) { this.level = level == null ? Level.INFO : level; }
    public boolean isLoggable(Level other) { return other.intValue() >= level.intValue(); }
    public void severe(String text) { log(Level.SEVERE, text); }
    public void severe(Supplier<String> text) { log(Level.SEVERE, text); }
    public void warning(String text) { log(Level.WARNING, text); }
    public void warning(Supplier<String> text) { log(Level.WARNING, text); }
    public void info(String text) { log(Level.INFO, text); }
    public void info(Supplier<String> text) { log(Level.INFO, text); }
    public void fine(String text) { log(Level.FINE, text); }
    public void fine(Supplier<String> text) { log(Level.FINE, text); }
    public void log(Level level, String text) { log(level, text, (Throwable) null); }
    public void log(Level level, Supplier<String> text) { log(level, (Throwable) null, text); }
    public void log(Level level, String text, Object part) {
        log(level, text, new Object[] {part});
    }

    public void log(Level level, String text, Object[] parts) {
        log(level, MessageFormat.format(text, parts));
    }

    public void log(Level level, Throwable thrown, Supplier<String> text) {
        if (isLoggable(level)) log(level, text.get(), thrown);
    }

    public void log(Level level, String text, Throwable thrown) {
        if (!isLoggable(level) || level.intValue() < Level.INFO.intValue()) return;
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int caller = 0;
        while (frames[caller].getClassName().equals(Logger.class.getName())) caller++;
        System.err.println(new SimpleDateFormat("MMM dd, yyyy h:mm:ss a ").format(new Date())
                + frames[caller].getClassName() + " " + frames[caller].getMethodName() + "\n"
                + level + ": " + text);
        if (thrown != null) thrown.printStackTrace();
    }
}
