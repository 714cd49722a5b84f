// jdk: 8
package zoo;

import java.util.function.*;
import wild.Animal;

public class Main extends Animal {
    Main() { super("tame"); }

    String sound() { return "not an override"; }

    class Keeper {
        String feed() {
            meals++;
            meals += 2;
            population *= 10;
            return eat("hay") + meals + Main.super.toString() + census();
        }
    }

    static class Cub extends Young { }

    void show() throws Exception {
        System.out.println(new Keeper().feed());
        UnaryOperator<String> reference = this::eat;
        Supplier<String> lambda = () -> eat("oats") + meals--;
        IntSupplier count = Animal::census;
        System.out.println(reference.apply("figs") + " " + lambda.get() + " " + count.getAsInt());
        System.out.println(speak() + " " + sound() + " " + new Animal("anonymous") { } + new Cub().age);
        System.out.println(((Main) clone()).meals + " " + shared() + Animal.HOME);
    }

    public static void main(String[] args) throws Exception { new Main().show(); }
}
