package wild;

class Creature {
    public static String HOME = "earth";
    public String shared() { return "through a hidden class, on "; }
}
