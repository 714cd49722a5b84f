// jdk: 8
public class InheritedOrEnclosing {
    final String tag;
    private int hits;

    InheritedOrEnclosing(String tag) { this.tag = tag; }
    String open() { return tag; }
    private String closed() { hits++; return tag; }

    class Twin extends InheritedOrEnclosing {
        Twin() { super("twin"); }
        String all() { return open() + " " + closed() + " " + super.closed() + " " + InheritedOrEnclosing.this.open(); }
        class Cub extends Twin {
            String more() { return tag + " " + closed() + " " + Twin.this.all(); }
        }
    }

    String anonymous() {
        return new InheritedOrEnclosing("anonymous") {
            public String toString() { return open() + " " + closed() + " " + hits; }
        }.toString();
    }

    public static void main(String[] args) {
        InheritedOrEnclosing root = new InheritedOrEnclosing("root");
        Twin twin = root.new Twin();
        System.out.println(twin.all());
        System.out.println(twin.new Cub().more());
        System.out.println(root.anonymous());
        System.out.println(root.hits + " " + ((InheritedOrEnclosing) twin).hits);
    }
}
