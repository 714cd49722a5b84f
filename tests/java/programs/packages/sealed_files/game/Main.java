// jdk: 21
package game;

import static game.moves.Move.parse;

import game.moves.*;

public class Main {
    public static void main(String[] args) {
        int position = 0;
        for (String word : "3 back 10 rest".split(" ")) {
            position = switch (parse(word)) {
                case Step(int length) when length > 6 -> position;
                case Step(int length) -> position + length;
                case Special.BACK -> position - 1;
                case Special.REST -> position;
            };
            System.out.println(word + " -> " + position);
        }
    }
}
