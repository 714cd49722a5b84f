use heaplab_javac::parse;
use heaplab_javac::tree::Form;

use crate::{check, check_value};

#[test]
fn operators_group_by_precedence_and_direction() {
    check_value("a - b - c * d >>> 2 >= e || f", "(|| (>= (>>> (- (- a b) (* c d)) 2) e) f)");
    check_value("a = b >>= c ? d : e ? f : g", "(= a (>> = b (? c d (? e f g))))");
    check_value("-a++ + b instanceof C == d", "(== (instanceof (+ (- (a ++)) b) C) d)");
}

#[test]
fn a_cast_is_told_from_parentheses() {
    check_value("(a) - (int) -b", "(- (a) (cast int (- b)))");
    check_value("(A & B) () -> c", "(cast (& A B) (-> c))");
    check_value("(A<B>[]) (c)", "(cast (array A (<> B)) (c))");
}

#[test]
fn type_arguments_are_told_from_comparisons() {
    check_value("f(a < b, c > d)", "(call f (< a b) (> c d))");
    check_value("f(A<B, C>::d, int[]::new)", "(call f (:: A (<> B C) d) (:: (array int) new))");
    check("{ A<B<? super C>> a= b; }", "{[A (<> B (<> (super C))) a b]}");
    check("{ A<@B(c = 1) D> e; }", "{[A (<> @B [c 1] D) e]}");
}

#[test]
fn primaries_take_every_suffix() {
    check_value("A.this.b[0].<C>d()", "(call (at A.this.b 0).d (<> C))");
    check_value("a.new B<>(int[].class) {}", "(a.new B (<>) (array int).class (anonymous))");
    check_value("new int[1][]", "(new (array (array int)) 1)");
}

#[test]
fn an_else_belongs_to_the_nearest_if() {
    check("if (a) if (b) c(); else d();", "(if a (if b (call c) (call d)))");
}

#[test]
fn loops_and_try_keep_their_parts() {
    check("a: for (int i = 0; ; i++) break a;", "(label a (for [int i 0] ; ; (i ++) (break a)))");
    check("for (var a : b) do ; while (c);", "(for [var a] : b (do ; c))");
    check(
        "try (A a = b; c;) {} catch (D | E e) {} finally {}",
        "(try [A a b] c {} (catch [(| D E) e] {}) {})",
    );
}

#[test]
fn the_arrow_of_a_case_is_not_a_lambda() {
    check_value(
        "switch (a) { case B, C -> d -> e; case F(var g) when !h -> 1; default -> { yield 2; } }",
        "(switch a (case B C -> (yield (-> [var d] e))) \
         (case (F [var g]) (when (! h)) -> (yield 1)) (case default -> {(yield 2)}))",
    );
}

#[test]
fn contextual_keywords_are_names_elsewhere() {
    check(
        "{ int var, record; yield = non-sealed; }",
        "{[int var] [int record] (= yield (- non sealed))}",
    );
}

#[test]
fn every_kind_of_class_is_declared() {
    check(
        "package a; import static b.C.*; sealed interface D<E extends F & G> permits H {}",
        "(package a) (import static b.C *) (sealed interface D (<> [E F G]) (permits H))",
    );
    check(
        "record A(int... b) { A {} }",
        "(record A (components [(array int) ... b]) (compact A {}))",
    );
    check("enum A { B(1) {}, C,; A() {} }", "(enum A [B 1 (anonymous)] [C] (constructor A {}))");
    check("@interface A { int b() default 1; }", "(@interface A (int b (default 1)))");
    check(
        "non-sealed class A { A(B B.this) { super(); } int c, d[]; static {} }",
        "(non-sealed class A (constructor A (this B) {(init super)}) \
         [int c] [(array int) d] (static {}))",
    );
}

#[test]
fn fragments_are_marked_as_needing_a_wrapper() {
    let form = |source| parse(source).tree.form;
    assert_eq!(form("class A {}"), Form::Ordinary);
    assert_eq!(form("int a; void main() {}"), Form::Compact);
    assert_eq!(form("static int a; void b() {}"), Form::BareMembers);
    assert_eq!(form("int a = 1; print(a);"), Form::BareStatements);
    assert!(Form::BareMembers.needs_wrapper() && !Form::Compact.needs_wrapper());
}

#[test]
fn a_span_covers_its_whole_node() {
    let source = "f((a) + b.c);";
    let nodes = parse(source).tree.expressions;
    let texts: Vec<_> = nodes.ids().map(|id| nodes.span(id).text(source)).collect();
    assert_eq!(texts, ["a", "(a)", "b", "b.c", "(a) + b.c", "f((a) + b.c)"]);
}
