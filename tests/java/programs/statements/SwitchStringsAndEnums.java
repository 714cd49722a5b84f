// jdk: 8
import java.util.concurrent.TimeUnit;

public class SwitchStringsAndEnums {
    enum Tide { LOW, RISING, HIGH, FALLING }
    static final String PREFIX = "A";

    static int collide(String s) {
        int score = 0;
        switch (s) {
            case PREFIX + "a": score += 1;
            case "BB": score += 10; break;
            case "": score = -1; break;
            default: score = 500;
            case "C#": score += 100; break;
            case "潮": return 7;
        }
        return score;
    }

    static class Harbour {
        static String advice(Tide tide, TimeUnit unit) {
            switch (tide) {
                case HIGH:
                    switch (unit) {
                        case HOURS: return "sail soon";
                        case SECONDS: return "sail now";
                    }
                case RISING: return "load";
                default: return "wait";
            }
        }
    }

    public static void main(String[] args) {
        for (String s : new String[] {"Aa", "BB", "C#", "", "潮", "\0", "x"}) System.out.print(collide(s) + " ");
        for (Tide t : Tide.values()) System.out.print(Harbour.advice(t, TimeUnit.HOURS) + ";");
        System.out.println(Harbour.advice(Tide.HIGH, TimeUnit.DAYS));
        try { collide(null); } catch (NullPointerException e) { System.out.println("null string"); }
        try { Harbour.advice(null, null); } catch (NullPointerException e) { System.out.println("null enum"); }
        System.out.println(new Object() { }.getClass().getName());
    }
}
