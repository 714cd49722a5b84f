use heaplab_javac::{CommentKind, parse};

use crate::{check, check_value};

#[test]
fn integers_are_read_in_every_base() {
    check_value("f(1_000, 0x7f, 0b101, 0_17, 0, 5L)", "(call f 1000 127 5 15 0 5L)");
    check_value("f(0xFFFFFFFF, 0xFFFFFFFFFFFFFFFFL, 0xe+1)", "(call f -1 -1L (+ 14 1))");
}

#[test]
fn the_least_integer_needs_its_minus() {
    check_value("-2147483648 + -9223372036854775808L", "(+ -2147483648 -9223372036854775808L)");
    check_value("1 - 2147483648", "int_range@1`2147483648`");
    check_value("-(9223372036854775808L)", "long_range@1`9223372036854775808L`");
    check_value("0x100000000", "int_range@1`0x100000000`");
}

#[test]
fn floating_point_literals_round_to_their_own_type() {
    check_value("f(1., .5f, 1e3, 09d, 0x1.8p1, 0x.8p0f)", "(call f 1.0 0.5f 1000.0 9.0 3.0 0.5f)");
    check_value("0x0.0000000000001P-1022", "5e-324");
    check_value("0x1.fffffffffffffP+1023", "1.7976931348623157e308");
    check_value("f(0x1.000001p0f, 0x1.0000011p0f)", "(call f 1.0f 1.0000001f)");
    check_value("1e39f", "float_large@1`1e39f`");
    check_value("0x1p-1075", "float_small@1`0x1p-1075`");
}

#[test]
fn a_malformed_number_is_one_problem() {
    check_value("08", "bad_octal@1`08`");
    check_value("1_", "bad_underscore@1`1_`");
    for number in ["0x", "0b2", "1e", "0x1.0", "1.0L"] {
        check_value(number, &format!("bad_number@1`{number}`"));
    }
}

#[test]
fn escapes_give_utf_16_units() {
    check_value(r#""\101\477\s\\u0041\uD800😀""#, r#""A'7 \u0041\ud800\ud83d\ude00""#);
    check_value(r"'\uuD83D'", r"'\ud83d'");
    check_value("'😀'", "bad_char@1`'😀'`");
    check_value(r#""C:\dir""#, r"bad_escape@1`\d`");
}

#[test]
fn unicode_escapes_are_translated_first_and_spans_still_fit() {
    check(r"// \u000a \u0069nt 变量;", "[int 变量]");
    check(r"int \u0061 = \u00308;", r"bad_octal@1`\u00308`");
    check(r"// C:\users", r"bad_unicode_escape@1`\u`");
}

#[test]
fn a_text_block_loses_its_common_indent() {
    check_value("\"\"\"\r\n   a  \r\n\r\n    b\\\r\n   c\\s\r\n  \"\"\"", r#"" a\n\n  b c \n""#);
    check_value("\"\"\"a\"\"\"", "text_block_start@1`\"\"\"`");
}

#[test]
fn a_space_after_a_backslash_does_not_join_lines() {
    check_value("\"\"\"\na\\ \nb\"\"\"", r"bad_escape@2`\`");
}

#[test]
fn what_a_web_page_adds_is_white_space() {
    check("\u{feff}int\u{a0}a;\r\n\u{3000}int b;", "[int a] [int b]");
}

#[test]
fn full_width_punctuation_is_reported_and_read_as_its_twin() {
    let source = "f（“好”）；";
    check(source, "full_width@1`（` full_width@1`“` full_width@1`）` full_width@1`；`");
    assert_eq!(parse(source).tree.to_string(), r#"(call f "\u597d")"#);
}

#[test]
fn comments_are_kept_aside() {
    let source = "/** -Xmx20m */ int a; /**/ // say hi\r\n";
    let comments = parse(source).comments;
    let found: Vec<_> = comments.iter().map(|it| (it.kind, it.span.text(source))).collect();
    let expected = [
        (CommentKind::Documentation, "/** -Xmx20m */"),
        (CommentKind::Traditional, "/**/"),
        (CommentKind::EndOfLine, "// say hi"),
    ];
    assert_eq!(found, expected);
}
