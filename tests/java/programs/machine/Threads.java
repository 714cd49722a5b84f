// jdk: 8
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
public class Threads {
    static volatile boolean stop;
    public static void main(String[] args) throws Exception {
        Object lock = new Object();
        Thread waiter = new Thread(() -> { synchronized (lock) { synchronized (lock) { try { lock.wait(); } catch (InterruptedException e) { System.out.println("interrupted " + e.getMessage() + " " + Thread.holdsLock(lock) + " " + Thread.interrupted()); } } } });
        System.out.println(waiter.getState()); waiter.start(); Thread.sleep(100); System.out.println(waiter.getState());
        synchronized (lock) { waiter.interrupt(); Thread.sleep(100); System.out.println(waiter.getState()); }
        waiter.join(); System.out.println(waiter.getState() + " " + waiter.getThreadGroup());
        Thread second = new Thread(() -> { synchronized (lock) { try { lock.wait(5000); } catch (InterruptedException e) { } } });
        second.start(); Thread.sleep(100); System.out.println(second.getState());
        synchronized (lock) { lock.notify(); System.out.println(second.getState()); }
        second.join();
        Thread spinner = new Thread(() -> { while (!stop) { } }); spinner.start(); Thread.sleep(200); stop = true; spinner.join();
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
        System.out.println(pool.schedule(() -> Thread.currentThread().getName().substring(0, 13), 300, TimeUnit.MILLISECONDS).get());
        pool.shutdown(); System.out.println(pool.awaitTermination(1, TimeUnit.SECONDS));
        Thread parked = new Thread(LockSupport::park); parked.start(); Thread.sleep(50); System.out.println(parked.getState()); LockSupport.unpark(parked); parked.join();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Thread main = Thread.currentThread();
        System.out.println(main + " " + main.getId() + " " + main.getThreadGroup().getParent().getName());
        new Thread(() -> { try { main.join(); } catch (InterruptedException e) { } System.out.println("after main " + main.getState()); }).start();
    }
}
