// jdk: 8
import java.util.concurrent.*;

public class InterruptAndHandlers {
    private static volatile boolean running = true;

    public static void main(String[] args) throws Exception {
        BlockingQueue<String> news = new ArrayBlockingQueue<>(4);
        Thread sleeper = new Thread(() -> {
            try {
                TimeUnit.MINUTES.sleep(1);
            } catch (InterruptedException e) {
                news.add("woken, flag " + Thread.currentThread().isInterrupted());
            }
            while (running) Thread.yield();
            throw new IllegalStateException("gave up");
        }, "sleeper");
        sleeper.setUncaughtExceptionHandler((t, e) -> news.add(t.getName() + " " + e.getMessage()));
        System.out.println(sleeper.getState());
        sleeper.start();
        sleeper.interrupt();
        System.out.println(news.take());
        running = false;
        System.out.println(news.take());
        FutureTask<Integer> task = new FutureTask<>(new Callable<Integer>() {
            @Override public Integer call() throws Exception { return 6 * 7; }
        });
        new Thread(task).start();
        int answer = task.get();
        System.out.println(answer);
    }
}
