package java.util;

import heaplab.Since;
import java.io.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table of strings, with a second table to fall back on. */
public class Properties extends Hashtable<Object, Object> {
    protected Properties defaults;

    public Properties() {}
    @Since(10) public Properties(int capacity) { super(capacity); }
    public Properties(Properties defaults) { this.defaults = defaults; }
    public Object setProperty(String key, String value) { return put(key, value); }
    public String getProperty(String key) { return getProperty(key, null); }

    public String getProperty(String key, String fallback) {
        Object value = get(key);
        if (value instanceof String) return (String) value;
        return defaults == null ? fallback : defaults.getProperty(key, fallback);
    }

    public Set<String> stringPropertyNames() {
        Hashtable<String, String> names = new Hashtable<>();
        if (defaults != null)
            for (String name : defaults.stringPropertyNames()) names.put(name, name);
        forEach((k, v) -> {
            if (k instanceof String && v instanceof String) names.put((String) k, (String) v);
        });
        return names.keySet();
    }

    public Enumeration<?> propertyNames() { return Collections.enumeration(stringPropertyNames()); }

    public void list(PrintStream out) {
        PrintWriter writer = new PrintWriter(out);
        list(writer);
        writer.flush();
    }
    public void list(PrintWriter out) {
        out.println("-- listing properties --");
        for (String name : stringPropertyNames()) {
            String value = getProperty(name);
            out.println(
                    name + "=" + (value.length() > 40 ? value.substring(0, 37) + "..." : value));
        }
    }

    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(in, "ISO-8859-1"));
    }

    public void load(Reader reader) throws IOException {
        BufferedReader lines = new BufferedReader(reader);
        Pattern pair = Pattern.compile("\\s*((?:\\\\.|[^\\s=:\\\\])*)\\s*[=:]?\\s*(.*)");
        for (String line; (line = lines.readLine()) != null;) {
            if (line.matches("\\s*([#!].*)?")) continue;
            while (line.replace("\\\\", "").endsWith("\\")) {
                String more = Objects.toString(lines.readLine(), "").replaceFirst("^\\s+", "");
                line = line.substring(0, line.length() - 1) + more;
            }
            Matcher m = pair.matcher(line);
            if (m.matches()) put(unescape(m.group(1)), unescape(m.group(2)));
        }
    }

    private static String unescape(String s) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < s.length();) {
            char c = s.charAt(i++);
            if (c == '\\') {
                c = s.charAt(i++);
                if (c == 'u') {
                    c = (char) Integer.parseInt(s.substring(i, i += 4), 16);
                } else if ("tnrf".indexOf(c) >= 0) {
                    c = "\t\n\r\f".charAt("tnrf".indexOf(c));
                }
            }
            text.append(c);
        }
        return text.toString();
    }

    public void store(OutputStream out, String comment) throws IOException {
        store(new OutputStreamWriter(out, "ISO-8859-1"), comment, '~');
    }

    public void store(Writer out, String comment) throws IOException {
        store(out, comment, Character.MAX_VALUE);
    }

    private void store(Writer out, String comment, char lastPlain) throws IOException {
        if (comment != null) out.write("#" + comment.replace("\n", "\n#") + "\n");
        out.write("#" + new Date() + "\n");
        for (Map.Entry<Object, Object> entry : entrySet()) {
            String key = escape((String) entry.getKey(), lastPlain).replace(" ", "\\ ");
            String value = escape((String) entry.getValue(), lastPlain);
            out.write(key + (value.startsWith(" ") ? "=\\" : "=") + value + "\n");
        }
        out.flush();
    }

    private static String escape(String s, char lastPlain) {
        StringBuilder text = new StringBuilder();
        for (char c : s.toCharArray()) {
            int special = "\t\n\r\f\\=:#!".indexOf(c);
            if (special >= 0) text.append('\\').append("tnrf\\=:#!".charAt(special));
            else text.append(c > lastPlain ? String.format("\\u%04X", (int) c) : c);
        }
        return text.toString();
    }
}
