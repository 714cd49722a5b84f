// jdk: 8
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class TinyContainer {
    @Documented @Target(ElementType.FIELD) @Retention(RetentionPolicy.RUNTIME)
    public @interface Inject { Class<?> value(); }

    public interface PriceService { int quote(String item, int count); }
    public static class PriceServiceImpl implements PriceService {
        @Override public int quote(String item, int count) { return item.length() * count; }
    }
    public static class Controller {
        @Inject(PriceServiceImpl.class) private PriceService prices;
        private String untouched;
    }

    @SuppressWarnings("unchecked")
    private static <T> T logged(final T target) {
        return (T) Proxy.newProxyInstance(target.getClass().getClassLoader(), target.getClass().getInterfaces(), (proxy, method, arguments) -> {
            System.out.println("before " + method.getName() + Arrays.toString(arguments));
            return method.invoke(target, arguments);
        });
    }

    public static <T> T getBean(Class<T> type) throws ReflectiveOperationException {
        T bean = type.getDeclaredConstructor().newInstance();
        for (Field field : type.getDeclaredFields()) {
            Inject inject = field.getAnnotation(Inject.class);
            if (inject == null) continue;
            field.setAccessible(true);
            field.set(bean, logged(getBean(inject.value())));
        }
        return bean;
    }

    public static void main(String[] args) throws Exception {
        Controller controller = getBean(Controller.class);
        System.out.println(controller.prices.quote("lamp", 3) + " " + controller.untouched);
    }
}
