// jdk: 8
import java.util.*;

/** Later compilers unbox a generic method's result here, and JDK 8's does not. */
public class GenericBranch {
    public static void main(String[] args) {
        Map<String, Boolean> flags = new HashMap<>();
        Boolean flag = flags != null ? flags.get("absent") : false;
        List<Integer> numbers = Arrays.asList(1);
        Object number = flags != null ? numbers.get(0) : 2.0;
        long wide = flags != null ? numbers.get(0) : 2;
        System.out.println(flag + " " + number + " " + wide + " " + (flag == null ? numbers.get(0) : 2.0));
    }
}
