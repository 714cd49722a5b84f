use crate::check;

#[test]
fn each_mistake_is_reported_once_and_parsing_goes_on() {
    check(
        "class A {
            int a = 1
            void b() { int c = ; d(1 2); }
            e() {}
            int class = 1;
        }",
        "missing@2`` expected@3`;` unexpected@3`2` no_result@4`e` keyword_for_name@5`class`",
    );
}

#[test]
fn a_forgotten_brace_is_blamed_on_its_method() {
    check("class A {\n void b() {\n public void c() {}\n}", "unclosed_brace@2`{`");
    check("class A {}}", "extra_brace@1`}`");
}

#[test]
fn an_unclosed_string_spoils_only_its_line() {
    check("f(\"a);\ng();", "unclosed_quote@1`\"a);`");
}

#[test]
fn misplaced_code_is_named() {
    check("class A { System.gc(); }", "statement_in_class@1`System`");
    check("void a() { void b() {} }", "nested_method@1`void`");
    check("if (a); {} else {}", "lone_else@1`else`");
    check("if (a) int b;", "declaration_here@1`int b;`");
    check("class A {} import b.C;", "late_header@1`import`");
    check("void a() { static int b; }", "modifier_here@1`static`");
}

#[test]
fn the_grammar_refuses_what_javac_does() {
    check("a == b;", "not_a_statement@1`a == b`");
    check("try {}", "lone_try@1`try`");
    check("int a[3];", "sized_type@1`[`");
    check("a = new int[1] {1};", "array_creation@1`[1] {1}`");
    check("class A { var b = 1; }", "var_here@1`var`");
    check("class A extends B, C {}", "two_superclasses@1`,`");
    check("void a(int... b, int c) {}", "varargs_last@1`int... b`");
    check("switch (a) { case 1: case 2 -> {} }", "mixed_cases@1`case 2 ->`");
}

#[test]
fn modules_are_named_as_unsupported() {
    check("module a.b { requires c; }", "modules@1`module`");
}
