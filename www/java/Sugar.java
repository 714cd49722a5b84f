import java.util.Arrays;
import java.util.List;

public class Sugar {
    public static void main(String[] args) {
        List<Integer> numbers = Arrays.asList(1, 2);
        int sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        System.out.println(sum);
    }
}
