// jdk: 8
// flags: -Xmx20m -XX:+UseSerialGC
import java.lang.ref.*;
import java.util.*;

/** 用软引用做图片缓存，内存不够时自动释放 */
public class SoftCache {
    private static final int _1MB = 1024 * 1024;

    static class Picture extends SoftReference<byte[]> {
        final String name;
        Picture(String name, ReferenceQueue<? super byte[]> queue) {
            super(new byte[2 * _1MB], queue);
            this.name = name;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<byte[]> queue = new ReferenceQueue<>();
        Map<String, Picture> cache = new HashMap<>();
        cache.put("封面", new Picture("封面", queue));
        WeakReference<Object> weak = new WeakReference<>(new Object());
        System.gc();
        System.out.println("软引用还在：" + (cache.get("封面").get() != null) + "，弱引用：" + weak.get());
        try {
            List<byte[]> list = new ArrayList<>();
            for (;;) list.add(new byte[_1MB]);
        } catch (OutOfMemoryError e) {
            Reference<? extends byte[]> cleared = queue.remove();
            cache.remove(((Picture) cleared).name);
            System.out.println(e.getMessage() + "，缓存剩余 " + cache.size());
        }
    }
}
