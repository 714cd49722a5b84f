// jdk: 8
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

// 三个窗口同时卖票，加锁以后不会超卖
public class TicketWindows {
    static class Window implements Runnable {
        private int tickets = 300;
        private volatile int sold;
        private final Lock lock = new ReentrantLock();

        @Override
        public void run() {
            while (true) {
                lock.lock();
                try {
                    if (tickets <= 0) break;
                    tickets--;
                    sold++;
                } finally {
                    lock.unlock(); // 一定要在 finally 里释放
                }
                Thread.yield();
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Window window = new Window();
        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(window, "窗口" + (i + 1));
            threads[i].start();
        }
        for (Thread t : threads) {
            t.join();
            System.out.println(t.getName() + "：" + t.getState());
        }
        System.out.println("卖出 " + window.sold + " 张，剩余 " + window.tickets + " 张");
    }
}
