// jdk: 8
import java.io.*;

public class ReloadAClass {
    public static class Counter implements Runnable {
        static int runs;
        static { System.out.println("Counter 初始化"); }
        public void run() { System.out.println("第 " + ++runs + " 次"); }
    }

    static class MyLoader extends ClassLoader {
        MyLoader() { super(null); }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in = ReloadAClass.class.getResourceAsStream(name + ".class");
                 ByteArrayOutputStream out = new ByteArrayOutputStream()) {
                byte[] buffer = new byte[256];
                for (int n; -1 != (n = in.read(buffer)); ) out.write(buffer, 0, n);
                return defineClass(name, out.toByteArray(), 0, out.size());
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        new Counter().run();
        Class clazz = Class.forName(Counter.class.getName(), false, new MyLoader());
        System.out.println("同一个类吗？" + (clazz == Counter.class));
        Object copy = clazz.newInstance();
        ((Runnable) copy).run();
        System.out.println(copy instanceof Counter);
    }
}
