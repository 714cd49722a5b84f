package game.moves;

public enum Special implements Move { BACK, REST }
