// jdk: 21
// not on 8: names MatchException
public class MatchFailures {
    sealed interface Light { }
    record Lamp(int watts) implements Light {
        public int watts() {
            if (watts < 0) throw new IllegalStateException("broken");
            return watts;
        }
    }
    record Sun() implements Light { }
    record Room(Light light) { }

    static int power(Room room) {
        return switch (room) {
            case Room(Lamp(int watts)) when 100 / watts > 0 -> watts;
            case Room(Lamp lamp) -> 100;
            case Room(Sun sun) -> 1000;
        };
    }

    public static void main(String[] args) {
        for (Light light : new Light[] {new Lamp(40), new Lamp(500), new Sun(), new Lamp(-1), null, new Lamp(0)}) {
            try {
                System.out.println(power(new Room(light)));
            } catch (MatchException e) {
                System.out.println("no match, cause " + e.getCause());
            } catch (ArithmeticException e) {
                System.out.println("a guard's exception is not wrapped");
            }
        }
    }
}
