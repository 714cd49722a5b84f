package java.sql;

/** A driver lacks what was asked for. */
public class SQLFeatureNotSupportedException extends SQLException {
    public SQLFeatureNotSupportedException() {}
}
