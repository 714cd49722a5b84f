package java.sql;

import java.text.SimpleDateFormat;

/** A day, as a database has it. From JDK 9 on, the platform loader loads this package. */
public class Date extends java.util.Date {
    public Date(long millis) { super(millis); }
    public String toString() { return new SimpleDateFormat("yyyy-MM-dd").format(this); }
}
