use heaplab_javac::{MAX_NESTING, MAX_PROBLEMS, MAX_SOURCE_BYTES, parse};

use crate::{check, outcome};

#[test]
fn a_source_over_the_limit_is_refused() {
    check(&" ".repeat(MAX_SOURCE_BYTES + 1), "too_large@1``");
}

#[test]
fn nesting_is_refused_once_and_only_past_the_limit() {
    let shapes = [
        ("a = ", "(", "1", ")", ";"),
        ("a = ", "a || b && c | d ^ e & f == g < h << i + j * -(", "1", ")", ";"),
        ("a = ", "(int) ", "1", "", ";"),
        ("a = ", "b -> ", "1", "", ";"),
        ("a = ", "switch (b) { default -> ", "1", "; }", ";"),
        ("", "if (a) {", "", "}", ""),
        ("", "while (a) ", ";", "", ""),
        ("", "class A {", "", "}", ""),
        ("", "A<", "B", ">", " c;"),
    ];
    for (before, open, middle, close, after) in shapes {
        let keys = |depth| {
            let source =
                [before, &open.repeat(depth), middle, &close.repeat(depth), after].concat();
            parse(&source).problems.iter().map(|it| it.message.key).collect::<Vec<_>>()
        };
        assert!(keys(MAX_NESTING).is_empty(), "{open}");
        assert_eq!(keys(MAX_NESTING + 1), ["syntax.too_deep"], "{open}");
    }
}

#[test]
fn a_long_chain_is_not_nesting() {
    for link in ["a + ", "a().", "a = ", "a ? b : ", "a < b | "] {
        assert!(outcome(&format!("x = {}z;", link.repeat(20_000))).starts_with("(= x"), "{link}");
    }
    assert!(outcome(&format!("{};", "if (a) {} else ".repeat(20_000))).starts_with("(if a"));
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    assert_eq!(parse(&"a;\n".repeat(1_000)).problems.len(), MAX_PROBLEMS);
}

#[test]
fn no_sequence_of_tokens_panics_or_hangs() {
    let pieces: Vec<_> = "( ) { } [ ] < > ; , . @ -> :: = ? : - ... a b 1 0x \" ' \"\"\"\n \\ \\u \
        \\uD800 ； “ /* \n class enum record new int void if else for try switch case default \
        this super import public yield instanceof"
        .split(' ')
        .collect();
    let mut seed = 1_u64;
    for _ in 0..5_000 {
        let mut piece = |_| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            pieces[(seed >> 33) as usize % pieces.len()]
        };
        outcome(&(0..24).map(&mut piece).collect::<Vec<_>>().join(" "));
    }
}
