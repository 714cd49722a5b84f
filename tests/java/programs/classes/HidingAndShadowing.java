// jdk: 8
public class HidingAndShadowing {
    static String name = "outer";

    static class Parent {
        String name = "parent";
        private String hidden = "private";
        static String family() { return "Parent"; }
        String who() { return name; }
        static class Part { public String toString() { return "parent's part"; } }
    }

    static String hidden = "outer hidden";

    static class Child extends Parent {
        int name = 7;
        static String family() { return "Child"; }
        String who() { return name + super.name + ((Parent) this).name + ((Parent) this).family() + HidingAndShadowing.name; }
        String other() { return hidden + " " + new Part(); }
    }

    static class Item { static String label = "type"; }
    static class Holder { String label = "variable"; }

    static <String> String generic(String value) { return value; }
    static int name(int name) { name: for (;;) break name; return name; }

    public static void main(String[] args) {
        Child child = new Child();
        Parent parent = child;
        System.out.println(parent.name + child.name + parent.family() + child.family());
        System.out.println(parent.who() + " " + child.other());
        System.out.println(Item.label);
        Holder Item = new Holder();
        System.out.println(Item.label + " " + ((Item) null).label);
        System.out.println(name);
        int name = (name = 2) * name(3);
        System.out.println(generic(name) + 1);
    }
}
