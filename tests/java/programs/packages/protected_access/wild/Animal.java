package wild;

public class Animal extends Creature implements Cloneable {
    protected static int population;
    protected long meals;
    private final String name;

    protected Animal(String name) { this.name = name; population++; }
    protected String eat(String food) { return name + " eats " + food; }
    protected static int census() { return population; }
    String sound() { return "growl"; }
    public String speak() { return sound(); }
    @Override public String toString() { return "<" + name + ">"; }

    protected static class Young {
        public int age = 1;
        protected Young() { }
    }
}
