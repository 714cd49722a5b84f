package java.lang;

import heaplab.Since;
import java.io.*;

/** The console, for short programs. */
@Since(25)
public final class IO {
    private static BufferedReader reader;

    private IO() {}

    public static void print(Object object) { System.out.print(object); }
    public static void println(Object object) { System.out.println(object); }
    public static void println() { System.out.println(); }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static synchronized String readln() {
        if (reader == null) reader = new BufferedReader(new InputStreamReader(System.in));
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }
}
