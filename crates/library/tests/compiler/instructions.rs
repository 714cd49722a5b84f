//! Nearly every method has the very instructions, handlers and line numbers that javac gives it.

use std::collections::BTreeMap;

use heaplab_jdks::RELEASES;
use heaplab_listing::{Kind, Listing, Row};

use crate::unit::Outcome;
use crate::{corpus, heaplab, judge};

/// The rest do the same in other ways: mostly record patterns, accessors and anonymous classes.
const LEAST_PERCENT: usize = 96;

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn methods_have_the_code_that_javac_gives_them() {
    let programs = corpus::programs();
    let (mut total, mut different) = (0, Vec::new());
    for release in RELEASES {
        let units: Vec<_> =
            programs.iter().filter(|it| it.jdk == release).map(|it| &it.unit).collect();
        let (ours, theirs) =
            (heaplab::compile_all(release, &units), judge::compile_all(release, &units));
        for (ours, theirs) in ours.iter().map(methods).zip(theirs.iter().map(methods)) {
            total += theirs.len();
            let differs = theirs.iter().filter(|&(name, code)| ours.get(name) != Some(code));
            different.extend(differs.map(|(name, _)| format!("{name} on {release}")));
        }
    }
    let same = total - different.len();
    println!("{}\n{same} of {total} methods are identical", different.join("\n"));
    assert!(total > 0 && same * 100 >= total * LEAST_PERCENT);
}

/// The rows of each method that has code, by its class and declaration.
fn methods(outcome: &Outcome) -> BTreeMap<String, Vec<String>> {
    let mut methods: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (class, bytes) in outcome.classes().unwrap_or_default() {
        let mut member = String::new();
        for row in Listing::of(bytes.clone()).rows {
            match row.kind {
                Kind::Member { .. } => member = format!("{class}: {}", row.name),
                Kind::Code | Kind::Instruction | Kind::Case | Kind::Handler => {
                    methods.entry(member.clone()).or_default().push(text(&row));
                }
                _ => {}
            }
        }
    }
    methods
}

/// A constant's index depends on the order of the pool, so only what it resolves to counts.
fn text(Row { label, name, operands, comment, constants, line, .. }: &Row) -> String {
    let operands = if constants.is_empty() { operands } else { comment };
    format!("{label} {name} {operands} {line:?}")
}
