// jdk: 8
public class ZooPolymorphism {
    public static void main(String[] args) {
        Animal[] zoo = {new Dog("旺财"), new Parrot("小绿"), new Animal("无名") { void speak() { System.out.println("……"); } }};
        for (int i = 0; i < zoo.length; i++) {
            zoo[i].speak(); // 编译看左边，运行看右边
            if (zoo[i] instanceof Flyable) {
                ((Flyable) zoo[i]).fly();
            }
        }
        try {
            Dog dog = (Dog) zoo[1];
        } catch (ClassCastException e) {
            System.out.println("向下转型失败，共有 " + Animal.count + " 只动物");
        }
    }
}

interface Flyable {
    int MAX_HEIGHT = 100;
    void fly();
}

abstract class Animal {
    static int count;
    protected String name;
    Animal(String name) { this.name = name; count++; }
    abstract void speak();
}

class Dog extends Animal {
    Dog(String name) { super(name); }
    void speak() { System.out.println(name + "：汪汪"); }
}

class Parrot extends Animal implements Flyable {
    Parrot(String name) { super(name); }
    void speak() { System.out.println(super.name + "：你好"); }
    public void fly() { System.out.println("能飞 " + MAX_HEIGHT + " 米"); }
}
