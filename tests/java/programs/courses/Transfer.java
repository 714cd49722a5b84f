// jdk: 8
import java.util.concurrent.*;

/** A producer that waits for its consumer. */
public class Transfer {
    public static void main(String[] args) throws Exception {
        LinkedTransferQueue<String> q = new LinkedTransferQueue<>();
        new Thread(() -> {
            try {
                System.out.println(q.take());
            } catch (InterruptedException e) {
            }
        }).start();
        q.transfer("aaa");
    }
}
