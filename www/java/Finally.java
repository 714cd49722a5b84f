public class Finally {
    static int parse(String text) {
        int result;
        try {
            result = Integer.parseInt(text);
            return result;
        } catch (NumberFormatException e) {
            return -1;
        } finally {
            result = 0;
        }
    }
}
