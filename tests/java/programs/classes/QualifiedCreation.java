// jdk: 8
public class QualifiedCreation {
    static class Ship {
        final String name;
        Ship(String name) { this.name = name; }
        class Deck {
            final int level;
            Deck(int level) { this.level = level; }
            class Cabin {
                public String toString() { return Ship.this.name + "/" + Deck.this.level; }
            }
            String ship() { return name; }
        }
        class SunDeck extends Deck {
            SunDeck() { super(9); }
            SunDeck(Ship other) { other.super(8); }
            String both() { return name + "&" + ship(); }
        }
    }

    static class Raft extends Ship.Deck {
        Raft(Ship ship) { ship.super(0); }
    }

    static class Ferry extends Ship {
        Ferry() { super("ferry"); }
        class CarDeck extends Deck { CarDeck() { super(-1); } }
        Deck plain() { return new Deck(2); }
    }

    public static void main(String[] args) {
        Ship ark = new Ship("ark");
        System.out.println(ark.new Deck(1).new Cabin());
        System.out.println(ark.new SunDeck().both() + " " + ark.new SunDeck(new Ferry()).both());
        System.out.println(new Raft(ark).new Cabin() + " " + new Ferry().new CarDeck().new Cabin() + " " + new Ferry().plain().ship());
        int extra = 5;
        Ship.Deck odd = ark.new Deck(3) {
            @Override String ship() { return super.ship() + (level + extra); }
        };
        System.out.println(odd.ship());
        Ship sunk = null;
        try { sunk.new Deck(1); } catch (NullPointerException e) { System.out.println("no ship"); }
        try { new Raft(sunk); } catch (NullPointerException e) { System.out.println("no ship for a raft"); }
    }
}
