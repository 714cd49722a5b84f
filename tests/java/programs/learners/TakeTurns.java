// jdk: 8
import java.util.concurrent.locks.*;

/* 面试题：三个线程轮流打印 A、B、C */
public class TakeTurns {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition[] turns = {lock.newCondition(), lock.newCondition(), lock.newCondition()};
    private int state = 0;
    private static final ThreadLocal<Integer> ROUND = ThreadLocal.withInitial(() -> 0);

    private void print(int me) {
        lock.lock();
        try {
            while (state % 3 != me) turns[me].await();
            ROUND.set(ROUND.get() + 1);
            System.out.print(Thread.currentThread().getName() + ROUND.get() + (me == 2 ? "\n" : " "));
            turns[++state % 3].signal();
        } catch (InterruptedException e) {
            e.printStackTrace();
        } finally {
            lock.unlock();
        }
    }

    public static void main(String[] args) {
        TakeTurns demo = new TakeTurns();
        for (char name = 'C'; name >= 'A'; name--) {
            int me = name - 'A';
            new Thread(() -> {
                for (int i = 0; i < 3; i++) demo.print(me);
            }, String.valueOf(name)).start();
        }
    }
}
