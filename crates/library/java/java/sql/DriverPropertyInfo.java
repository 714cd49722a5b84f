package java.sql;

/** A setting that a driver takes. */
public class DriverPropertyInfo {
    public String name, value;

    public DriverPropertyInfo(String name, String value) {
        this.name = name;
        this.value = value;
    }
}
