package java.sql;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Finds drivers through the context class loader, since its own cannot see them. A registered
 * driver keeps its loader alive.
 */
public class DriverManager {
    private static final List<Driver> registeredDrivers = new CopyOnWriteArrayList<>();

    static {
        // A driver registers itself when its class is initialized.
        ServiceLoader.load(Driver.class).forEach(driver -> {});
    }

    private DriverManager() {}
    public static Enumeration<Driver> getDrivers() {
        return Collections.enumeration(registeredDrivers);
    }

    public static void registerDriver(Driver driver) throws SQLException {
        if (!registeredDrivers.contains(driver)) registeredDrivers.add(driver);
    }

    public static void deregisterDriver(Driver driver) throws SQLException {
        registeredDrivers.remove(driver);
    }

    public static Connection getConnection(String url) throws SQLException {
        return getConnection(url, new Properties());
    }

    public static Connection getConnection(String url, String user, String password)
            throws SQLException {
        Properties info = new Properties();
        if (user != null) info.put("user", user);
        if (password != null) info.put("password", password);
        return getConnection(url, info);
    }

    public static Connection getConnection(String url, Properties info) throws SQLException {
        for (Driver driver : registeredDrivers) {
            Connection connection = driver.connect(url, info);
            if (connection != null) return connection;
        }
        throw new SQLException("No suitable driver found for " + url, "08001");
    }
}
