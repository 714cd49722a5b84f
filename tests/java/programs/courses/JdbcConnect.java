// jdk: 8
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** DriverManager without any driver. */
public class JdbcConnect {
    public static void main(String[] args) throws Exception {
        try {
            Class.forName("com.example.Driver");
        } catch (ClassNotFoundException e) {
            System.out.println(e);
        }
        try (Connection c = DriverManager.getConnection("jdbc:demo:test", "user", "")) {
            System.out.println(c);
        } catch (SQLException e) {
            System.out.println(e.getMessage() + " " + e.getSQLState());
        }
        System.out.println(DriverManager.getDrivers().hasMoreElements());
    }
}
