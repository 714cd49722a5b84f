//! Heaplab and javac accept and refuse the same mutants of valid programs.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::mutate::{Mutant, mutant};
use crate::support::{report, save, scratch, seed, setting};
use crate::unit::Outcome;
use crate::{corpus, heaplab, judge};

const JDK: u8 = 25;
const AGREEMENT_PERCENT: usize = 98;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    BothAccept,
    BothRefuse,
    WronglyAccepted,
    WronglyRefused,
    NotInLibrary,
    Crashed,
    JavacCrashed,
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn heaplab_and_javac_agree_on_mutants() {
    let mutants = mutants();
    let units: Vec<_> = mutants.iter().map(|it| &it.unit).collect();
    let (ours, theirs) = (heaplab::compile_all(JDK, &units), judge::compile_all(JDK, &units));
    let sets: Vec<_> = ours.iter().map(|it| it.classes().unwrap_or_default()).collect();
    let links = judge::link_all(JDK, &sets);

    let folder = scratch("mutants");
    let mut counts: BTreeMap<Verdict, usize> = BTreeMap::new();
    let mut results = Vec::new();
    for (((Mutant { unit, change }, ours), theirs), link) in
        mutants.iter().zip(&ours).zip(&theirs).zip(links)
    {
        let verdict = verdict(ours, theirs);
        *counts.entry(verdict).or_default() += 1;
        let result = match verdict {
            Verdict::BothAccept => link,
            Verdict::Crashed => Err(ours.to_string()),
            _ => Ok(()),
        };
        let agrees = matches!(verdict, Verdict::BothAccept | Verdict::BothRefuse);
        if !agrees {
            println!("{verdict:?} {} {change}\n    Heaplab {ours}; javac {theirs}", unit.name);
        }
        if !agrees || result.is_err() {
            save(unit, &folder);
        }
        results.push(result.map_err(|cause| format!("{} {change}: {cause}", unit.name)));
    }

    let count = |verdict| counts.get(&verdict).copied().unwrap_or(0);
    let agreed = count(Verdict::BothAccept) + count(Verdict::BothRefuse);
    let judged = mutants.len() - count(Verdict::JavacCrashed);
    let summary = format!("they agree on {agreed} of {judged}: {counts:?}");
    println!("{summary}\nthe rest are saved in {}", folder.display());
    if agreed * 100 < judged * AGREEMENT_PERCENT {
        results.push(Err(summary));
    }
    report(results);
}

fn mutants() -> Vec<Mutant> {
    let programs = corpus::programs();
    let mut random = Rng::with_seed(seed());
    let next = |number| {
        let original = &random.choice(&programs).unwrap().unit;
        let mut mutant = mutant(original, &mut random);
        mutant.unit.name = format!("{number:04}");
        mutant
    };
    (0..setting("HEAPLAB_MUTANTS", 1500)).map(next).collect()
}

fn verdict(ours: &Outcome, theirs: &Outcome) -> Verdict {
    match (ours, theirs) {
        (Outcome::Crashed(_), _) => Verdict::Crashed,
        (_, Outcome::Crashed(_)) => Verdict::JavacCrashed,
        _ if ours.errors().iter().any(|it| it.key.contains("library")) => Verdict::NotInLibrary,
        (Outcome::Accepted(_), Outcome::Accepted(_)) => Verdict::BothAccept,
        (Outcome::Refused(_), Outcome::Refused(_)) => Verdict::BothRefuse,
        (Outcome::Accepted(_), Outcome::Refused(_)) => Verdict::WronglyAccepted,
        (Outcome::Refused(_), Outcome::Accepted(_)) => Verdict::WronglyRefused,
    }
}
