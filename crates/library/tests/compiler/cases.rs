//! Small programs that must be refused on their marked lines, or accepted.

use std::collections::BTreeSet;

use crate::corpus::{self, Case};
use crate::support::report;
use crate::unit::{Outcome, Unit};
use crate::{heaplab, judge};

const JDK: u8 = 25;

#[test]
fn errors_are_on_the_marked_lines() {
    let cases = corpus::cases();
    let outcomes = heaplab::compile_all(JDK, &units(&cases));
    report(cases.iter().zip(outcomes).map(|(case, outcome)| {
        let marked: BTreeSet<_> = case.marks.iter().map(|&(line, _)| line).collect();
        let found: BTreeSet<_> = outcome.errors().iter().map(|error| error.line).collect();
        // What the library lacks is not the mistake that the case is about.
        let is_lack = outcome.errors().iter().any(|error| error.key.contains("library"));
        verdict(case, &outcome, marked == found && !is_lack)
    }));
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn the_marks_are_what_javac_says() {
    let cases = corpus::cases();
    let outcomes = judge::compile_all(JDK, &units(&cases));
    report(cases.iter().zip(outcomes).map(|(case, outcome)| {
        let mut found: Vec<_> =
            outcome.errors().iter().map(|it| (it.line, it.key.clone())).collect();
        found.sort();
        verdict(case, &outcome, case.marks == found).map_err(|it| format!("{it}; all: {found:?}"))
    }));
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn accepted_cases_pass_verification() {
    let cases = corpus::cases();
    let units: Vec<_> = cases.iter().filter(|it| it.marks.is_empty()).map(|it| &it.unit).collect();
    let outcomes = heaplab::compile_all(JDK, &units);
    let sets: Vec<_> = outcomes.iter().map(|it| it.classes().unwrap_or_default()).collect();
    let links = judge::link_all(JDK, &sets);
    report(units.iter().zip(&outcomes).zip(links).map(|((unit, outcome), link)| {
        outcome.classes().and(link).map_err(|cause| format!("{}: {cause}", unit.name))
    }));
}

fn units(cases: &[Case]) -> Vec<&Unit> {
    cases.iter().map(|case| &case.unit).collect()
}

fn verdict(case: &Case, outcome: &Outcome, agrees: bool) -> Result<(), String> {
    if agrees && !matches!(outcome, Outcome::Crashed(_)) {
        return Ok(());
    }
    let marks: Vec<_> = case.marks.iter().map(|(line, key)| format!("{line} {key}")).collect();
    Err(format!("{}: marked [{}], but {outcome}", case.unit.name, marks.join(", ")))
}
