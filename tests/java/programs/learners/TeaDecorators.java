// jdk: 8
import java.math.BigDecimal;
import java.math.RoundingMode;

public class TeaDecorators {
    public static void main(String[] args) {
        Drink drink = new Topping(new Topping(new Tea(), "珍珠", "2.50"), "椰果", "1.25");
        drink.serve();
        new Topping(drink, "会员折扣", "0") {
            @Override
            protected BigDecimal price() {
                return super.price().multiply(new BigDecimal("0.85")).setScale(2, RoundingMode.HALF_UP);
            }
        }.serve();
    }
}

abstract class Drink {
    protected abstract String name();
    protected abstract BigDecimal price();

    /** 模板方法 */
    public final void serve() { System.out.println(name() + "：" + price() + " 元"); }
}

class Tea extends Drink {
    protected String name() { return "奶茶"; }
    protected BigDecimal price() { return BigDecimal.TEN; }
}

class Topping extends Drink {
    private final Drink inner;
    private final String name, extra;

    Topping(Drink inner, String name, String extra) { this.inner = inner; this.name = name; this.extra = extra; }
    protected String name() { return inner.name() + "＋" + name; }
    protected BigDecimal price() { return inner.price().add(new BigDecimal(extra)); }
}
