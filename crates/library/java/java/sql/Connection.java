package java.sql;

/** A session with a database. There is no database here, so there are no statements either. */
public interface Connection extends AutoCloseable {
    void close() throws SQLException;
    boolean isClosed() throws SQLException;
}
