package java.util.regex;

import java.util.function.IntPredicate;

/** A piece of a pattern. It matches at i and asks the rest to go on, backtracking if that fails. */
interface Node {
    boolean match(Matcher m, int i, IntPredicate rest);
}
