// jdk: 8
import java.util.Arrays;

public class StringMethods {
    static String compress(String s) {
        StringBuilder out = new StringBuilder();
        for (int i = 0, run = 1; i < s.length(); i++, run++) {
            if (i + 1 == s.length() || s.charAt(i) != s.charAt(i + 1)) {
                out.append(s.charAt(i)).append(run > 1 ? run : "");
                run = 0;
            }
        }
        return out.toString();
    }

    public static void main(String[] args) throws Exception {
        String s = "  Heap and Stack  ".trim();
        System.out.println(s.indexOf('a') + " " + s.lastIndexOf("a") + " " + s.substring(5, 8).toUpperCase() + " " + s.replace('a', '4'));
        System.out.println(s.compareTo("Heap") + " " + s.equalsIgnoreCase("heap AND stack") + " " + s.matches("[A-Z].*k") + " " + s.replaceAll("\\s+", "_"));
        System.out.println(Arrays.toString("a,b,,c,,".split(",")) + " " + "堆".getBytes("UTF-8").length);
        int[] counts = new int[26];
        for (char c : s.toLowerCase().toCharArray()) if (Character.isLetter(c)) counts[c - 'a']++;
        for (char c = 'a'; c <= 'e'; c++) System.out.print(c + "=" + counts[c - 'a'] + ' ');
        System.out.println(compress("aaabccdddd"));
        StringBuilder sb = new StringBuilder("level").insert(0, 1.5).deleteCharAt(1);
        sb.setCharAt(0, 'X');
        System.out.println(sb + " " + String.format("%05d|%-6s|%x|%,d|%.3e", 42, true, 255, 1234567, 1234.5));
        System.out.println(Integer.parseInt("-101", 2) + Integer.toBinaryString(10) + Double.valueOf("1e2") + Math.round(-2.5));
    }
}
