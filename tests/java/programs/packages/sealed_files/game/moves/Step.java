package game.moves;

public record Step(int length) implements Move { }
