package game.moves;

public sealed interface Move permits Step, Special {
    static Move parse(String word) {
        return Character.isDigit(word.charAt(0)) ? new Step(Integer.parseInt(word)) : Special.valueOf(word.toUpperCase());
    }
}
