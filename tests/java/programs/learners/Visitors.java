// jdk: 8
public class Visitors {
    interface Visitor<R> {
        R visit(Literal node);
        R visit(Binary node);
    }

    static abstract class Node { abstract <R> R accept(Visitor<R> visitor); }

    static class Literal extends Node {
        final double value;
        Literal(double value) { this.value = value; }
        <R> R accept(Visitor<R> visitor) { return visitor.visit(this); }
    }

    static class Binary extends Node {
        final char op;
        final Node left, right;
        Binary(Node left, char op, Node right) { this.left = left; this.op = op; this.right = right; }
        <T> T accept(Visitor<T> visitor) { return visitor.visit(this); }
    }

    static class Evaluator implements Visitor<Double> {
        public Double visit(Literal node) { return node.value; }
        public Double visit(Binary node) {
            return node.op == '+' ? node.left.accept(this) + node.right.accept(this) : node.left.accept(this) * node.right.accept(this);
        }
    }

    public static void main(String[] args) {
        Node tree = new Binary(new Binary(new Literal(1), '+', new Literal(2.5)), '*', new Literal(4));
        String text = tree.accept(new Visitor<String>() {
            public String visit(Literal node) { return String.valueOf(node.value); }
            public String visit(Binary node) { return "(" + node.left.accept(this) + ' ' + node.op + ' ' + node.right.accept(this) + ")"; }
        });
        System.out.println(text + " = " + tree.accept(new Evaluator()));
    }
}
