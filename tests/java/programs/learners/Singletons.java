// jdk: 8
import java.lang.reflect.Constructor;

public class Singletons {
    // 双重检查
    static class Lazy {
        private static volatile Lazy instance;
        private Lazy() { System.out.println("创建 Lazy"); }
        public static Lazy getInstance() {
            if (instance == null) {
                synchronized (Lazy.class) {
                    if (null == instance) instance = new Lazy();
                }
            }
            return instance;
        }
    }

    // 静态内部类
    static class Held {
        static { System.out.println("初始化 Held"); }
        private Held() { }
        private static class Holder {
            private static final Held INSTANCE = new Held();
            static { System.out.println("初始化 Holder"); }
        }
        static Held get() { return Holder.INSTANCE; }
    }

    enum Only { INSTANCE; int uses; }

    public static void main(String[] args) throws Exception {
        System.out.println(Lazy.getInstance() == Lazy.getInstance());
        System.out.println(Held.get() == Held.get());
        Constructor<Lazy> constructor = Lazy.class.getDeclaredConstructor();
        constructor.setAccessible(true);
        System.out.println("反射破坏单例：" + (constructor.newInstance() != Lazy.getInstance()));
        System.out.println(++Only.INSTANCE.uses + Only.INSTANCE.uses++);
    }
}
