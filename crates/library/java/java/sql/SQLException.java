package java.sql;

import java.util.Objects;

/** A database or its driver refused. */
public class SQLException extends Exception {
    private final String state;

    public SQLException() { this((String) null); }
    public SQLException(String reason) { this(reason, (String) null); }
    public SQLException(Throwable cause) { this(Objects.toString(cause, null), cause); }

    public SQLException(String reason, String state) {
        super(reason);
        this.state = state;
    }

    public SQLException(String reason, Throwable cause) {
        this(reason);
        initCause(cause);
    }

    public String getSQLState() { return state; }
}
