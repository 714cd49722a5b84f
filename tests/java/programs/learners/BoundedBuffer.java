// jdk: 8
import java.util.LinkedList;
import java.util.Queue;

public class BoundedBuffer<E> {
    private final Queue<E> items = new LinkedList<>();
    private final int capacity;

    BoundedBuffer(int capacity) { this.capacity = capacity; }

    synchronized void put(E item) throws InterruptedException {
        while (items.size() == capacity) wait();
        items.offer(item);
        notifyAll();
    }

    synchronized E take() throws InterruptedException {
        while (items.isEmpty()) wait();
        notifyAll();
        return items.poll();
    }

    public static void main(String[] args) throws Exception {
        final BoundedBuffer<Integer> buffer = new BoundedBuffer<>(2);
        Thread producer = new Thread("producer") {
            @Override public void run() {
                try {
                    for (int i = 1; i <= 6; i++) buffer.put(i * i);
                    buffer.put(-1);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        producer.start();
        int value;
        while ((value = buffer.take()) != -1) System.out.println("took " + value);
        producer.join();
    }
}
