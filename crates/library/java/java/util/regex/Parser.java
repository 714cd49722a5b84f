package java.util.regex;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/** Turns a regular expression into nodes, by recursive descent. */
final class Parser {
    private static final Node EMPTY = (m, i, rest) -> rest.test(i);
    /** Each named class, then its ranges as pairs of characters. */
    private static final String[] CLASSES = {"d", "09", "w", "azAZ09__", "s", "\t\r  ", "h",
            "\t\t  ", "R", "\n\r", "Lower", "az", "Upper", "AZ", "Alpha", "azAZ", "Digit", "09",
            "Alnum", "azAZ09", "Punct", "!/:@[`{~", "Space", "\t\r  ", "Blank", "\t\t  ", "XDigit",
            "09afAF", "ASCII", "\0\177", "Print", " ~", "IsHan", "\u3400\u9fff"};
    private final String source;
    private int at, flags;
    int groups;
    final Map<String, Integer> names = new HashMap<>();

    Parser(String source, int flags) {
        this.source = source;
        this.flags = flags;
    }

    Node parse() {
        if (has(Pattern.LITERAL)) return quoted(source);
        Node root = alternatives();
        if (at < source.length()) throw error("Unmatched closing ')'", at - 1);
        return root;
    }

    private RuntimeException error(String what, int index) {
        return new PatternSyntaxException(what, source, index);
    }

    private boolean has(int flag) { return (flags & flag) != 0; }

    private boolean sees(String any) {
        return at < source.length() && any.indexOf(source.charAt(at)) >= 0;
    }

    private boolean eat(String text) {
        boolean found = source.startsWith(text, at);
        if (found) at += text.length();
        return found;
    }

    private int next() {
        if (at == source.length()) throw error("Unexpected internal error", at);
        int c = source.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }

    private String until(String end) {
        int start = at, stop = source.indexOf(end, at);
        at = stop < 0 ? source.length() : stop + end.length();
        return source.substring(start, stop < 0 ? at : stop);
    }

    private Node alternatives() {
        Node left = sequence();
        if (!eat("|")) return left;
        Node right = alternatives();
        return (m, i, rest) -> left.match(m, i, rest) || right.match(m, i, rest);
    }

    private Node sequence() {
        if (at == source.length() || sees("|)")) return EMPTY;
        Node first = quantified(atom()), second = sequence();
        if (second == EMPTY) return first;
        return (m, i, rest) -> first.match(m, i, j -> second.match(m, j, rest));
    }

    private Node quantified(Node node) {
        if (!sees("*+?{")) return node;
        int c = next(), min = c == '+' ? 1 : 0, max = c == '?' ? 1 : Integer.MAX_VALUE;
        if (c == '{') {
            int start = at;
            String bounds = until("}");
            int comma = bounds.indexOf(',');
            try {
                min = Integer.parseInt(comma < 0 ? bounds : bounds.substring(0, comma));
                if (!bounds.endsWith(",")) max = Integer.parseInt(bounds.substring(comma + 1));
            } catch (NumberFormatException e) {
                throw error("Illegal repetition", start - 2);
            }
        }
        Node loop = new Loop(node, min, max, eat("?"));
        return eat("+") ? atomic(loop) : loop;
    }

    private static Node atomic(Node node) {
        return (m, i, rest) -> {
            int[] end = {0};
            return node.match(m, i, j -> (end[0] = j) >= 0) && rest.test(end[0]);
        };
    }

    private static Node anchor(BiPredicate<Matcher, Integer> holds) {
        return (m, i, rest) -> holds.test(m, i) && rest.test(i);
    }

    private Node quoted(String text) {
        boolean fold = has(Pattern.CASE_INSENSITIVE);
        return (m, i, rest) ->
                       m.text.regionMatches(fold, i, text, 0, text.length())
                && rest.test(i + text.length());
    }

    private static boolean isBreak(int c) { return "\n\r\u0085\u2028\u2029".indexOf(c) >= 0; }

    private static boolean isWord(int c) {
        return c == '_' || c > 0 && Character.isLetterOrDigit(c);
    }

    private static Node lineEnd(boolean multiline) {
        return anchor((m, i) ->
                              m.at(i) < 0
                        || isBreak(m.at(i)) && !m.text.startsWith("\r\n", i - 1)
                                && (multiline
                                        || m.at(i + (m.text.startsWith("\r\n", i) ? 2 : 1)) < 0));
    }

    private Node atom() {
        boolean multiline = has(Pattern.MULTILINE), dotAll = has(Pattern.DOTALL);
        if (sees("*+?")) throw error("Dangling meta character '" + source.charAt(at) + "'", at);
        if (sees("{")) return EMPTY;
        if (eat("(")) return group();
        if (eat(".")) return new Single(c -> dotAll || !isBreak(c));
        if (multiline && eat("^")) {
            return anchor((m, i) ->
                                  m.at(i) >= 0
                            && (i == 0
                                    || isBreak(m.at(i - 1)) && !m.text.startsWith("\r\n", i - 1)));
        }
        if (eat("^") || eat("\\A")) return anchor((m, i) -> i == 0);
        if (eat("$")) return lineEnd(multiline);
        if (eat("\\Z")) return lineEnd(false);
        if (eat("\\z")) return anchor((m, i) -> m.at(i) < 0);
        if (eat("\\b")) return anchor((m, i) -> isWord(m.at(i - 1)) != isWord(m.at(i)));
        if (eat("\\B")) return anchor((m, i) -> isWord(m.at(i - 1)) == isWord(m.at(i)));
        if (eat("\\Q")) return quoted(until("\\E"));
        if (eat("\\R")) return new Parser("\r\n|[\\R]", 0).parse();
        if (eat("\\k<")) return backReference(names.getOrDefault(until(">"), Integer.MAX_VALUE));
        for (int n = 1; n <= 9; n++)
            if (eat("\\" + n)) return backReference(n);
        return new Single(member(false));
    }

    private static Node backReference(int n) {
        return (m, i, rest) -> {
            String seen = n > m.groupCount() ? null : m.captured(n);
            return seen != null && m.text.startsWith(seen, i) && rest.test(i + seen.length());
        };
    }

    private Node body(int outerFlags) {
        Node node = alternatives();
        if (!eat(")")) throw error("Unclosed group", at);
        flags = outerFlags;
        return node;
    }

    private Node group() {
        int outer = flags;
        if (eat("?>")) return atomic(body(outer));
        if (eat("?=") || eat("?!") || eat("?<=") || eat("?<!")) {
            boolean wanted = source.charAt(at - 1) == '=', ahead = source.charAt(at - 2) == '?';
            Node node = body(outer);
            return anchor((m, i) -> {
                if (ahead) return node.match(m, i, j -> true) == wanted;
                for (int from = i; from >= 0; from--) {
                    if (node.match(m, from, j -> j == i)) return wanted;
                }
                return !wanted;
            });
        }
        if (eat("?<")) {
            names.put(until(">"), groups + 1);
        } else if (eat("?")) {
            for (boolean on = true; !eat(":");) {
                if (eat(")")) return EMPTY;
                if (eat("-")) on = false;
                if (!sees("dimsu")) throw error("Unknown inline modifier", at);
                int flag = 1 << "dixmLsu".indexOf(next());
                flags = on ? flags | flag : flags & ~flag;
            }
            return body(outer);
        }
        int slot = 2 * ++groups;
        Node node = body(outer);
        return (m, i, rest) -> node.match(m, i, j -> {
            int start = m.groups[slot], end = m.groups[slot + 1];
            m.capture(slot, i, j);
            if (rest.test(j)) return true;
            m.capture(slot, start, end);
            return false;
        });
    }

    private IntPredicate union() {
        IntPredicate set = c -> false;
        do {
            if (at == source.length()) throw error("Unclosed character class", at - 1);
            if (eat("&&")) return set.and(union());
            set = set.or(member(true));
        } while (!eat("]"));
        return set;
    }

    /** One character, range or class. */
    private IntPredicate member(boolean inClass) {
        if (eat("[")) return eat("^") ? union().negate() : union();
        for (String name : new String[] {"d", "w", "s", "h", "R", "p"}) {
            boolean plain = eat("\\" + name);
            if (!plain && !eat("\\" + name.toUpperCase())) continue;
            IntPredicate set = named(!name.equals("p") ? name
                            : eat("{")                 ? until("}")
                                                       : "" + (char) next());
            return plain ? set : set.negate();
        }
        int low = character();
        int high = inClass && !source.startsWith("-]", at) && eat("-") ? character() : low;
        if (high < low) throw error("Illegal character range", at - 1);
        IntPredicate range = c -> low <= c && c <= high;
        if (!has(Pattern.CASE_INSENSITIVE)) return range;
        return c -> range.test(Character.toLowerCase(c)) || range.test(Character.toUpperCase(c));
    }

    private IntPredicate named(String name) {
        if (name.equals("L") || name.equals("IsAlphabetic")) return Character::isLetter;
        if (name.equals("Lu")) return Character::isUpperCase;
        if (name.equals("Ll")) return Character::isLowerCase;
        if (name.equals("N") || name.equals("Nd")) return Character::isDigit;
        int index = Arrays.asList(CLASSES).indexOf(name);
        if (index % 2 != 0) throw error("Unknown character property name {" + name + "}", at - 1);
        String ranges = CLASSES[index + 1];
        return c -> {
            for (int i = 0; i < ranges.length(); i += 2) {
                if (ranges.charAt(i) <= c && c <= ranges.charAt(i + 1)) return true;
            }
            return false;
        };
    }

    private int character() {
        if (!eat("\\")) return next();
        int c = next(), control = "tnrfae".indexOf(c);
        if (control >= 0) return "\t\n\r\f\007\033".charAt(control);
        if (c == 'u' || c == 'x') {
            int code = 0;
            for (int left = c == 'u' ? 4 : 2; left > 0; left--) {
                if (!sees("0123456789abcdefABCDEF"))
                    throw error("Illegal hexadecimal escape sequence", at);
                code = 16 * code + Character.digit((char) next(), 16);
            }
            return code;
        }
        if (c < 128 && Character.isLetterOrDigit(c)) {
            throw error("Illegal/unsupported escape sequence", at - 1);
        }
        return c;
    }

    private static final class Single implements Node {
        private final IntPredicate set;
        Single(IntPredicate set) { this.set = set; }
        /** The index after the character at i, or -1 if it does not match. */
        int step(Matcher m, int i) {
            int c = m.at(i);
            return c >= 0 && set.test(c) ? i + Character.charCount(c) : -1;
        }
        public boolean match(Matcher m, int i, IntPredicate rest) {
            return (i = step(m, i)) >= 0 && rest.test(i);
        }
    }

    private static final class Loop implements Node {
        private final Node node;
        private final int min, max;
        private final boolean lazy;
        Loop(Node node, int min, int max, boolean lazy) {
            this.node = node;
            this.min = min;
            this.max = max;
            this.lazy = lazy;
        }
        public boolean match(Matcher m, int i, IntPredicate rest) {
            if (!(node instanceof Single)) return repeat(m, i, 0, rest);
            // Single characters need no recursion, so long runs cannot overflow the stack.
            int count = 0;
            for (int next;; i = next, count++) {
                if (lazy && count >= min && rest.test(i)) return true;
                if (count == max || (next = ((Single) node).step(m, i)) < 0) break;
            }
            for (; !lazy && count >= min; count--) {
                if (rest.test(i)) return true;
                i -= m.at(i - 2) > 0xFFFF ? 2 : 1;
            }
            return false;
        }
        private boolean repeat(Matcher m, int i, int count, IntPredicate rest) {
            if (lazy && count >= min && rest.test(i)) return true;
            if (count < max
                    && node.match(
                            m, i, j -> j == i ? rest.test(j) : repeat(m, j, count + 1, rest))) {
                return true;
            }
            return !lazy && count >= min && rest.test(i);
        }
    }
}
