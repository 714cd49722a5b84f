//! No damaged source makes the compiler panic or hang.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use heaplab_classfile::ClassFile;
use heaplab_javac::Options;
use heaplab_jdks::RELEASES;

use crate::mutate::mutant;
use crate::support::{in_pairs, report, save, scratch, seed, setting};
use crate::tokens::{Token, tokens};
use crate::unit::{Outcome, Unit};
use crate::{corpus, heaplab};

#[test]
fn programs_with_several_mistakes_do_no_harm() {
    fuzz("mistakes", |unit, _, random| {
        (0..random.u8(2..7)).fold(unit.clone(), |unit, _| mutant(&unit, random).unit)
    });
}

#[test]
fn damaged_text_does_no_harm() {
    fuzz("damage", |unit, other, random| {
        let mut unit = unit.clone();
        let file = random.choice(&mut unit.files).unwrap();
        for _ in 0..random.u8(1..4) {
            file.text = damage(&file.text, &other.files[0].text, random);
        }
        unit
    });
}

fn fuzz(name: &str, change: impl Fn(&Unit, &Unit, &mut Rng) -> Unit + Sync) {
    let originals: Vec<Unit> = corpus::programs().into_iter().map(|it| it.unit).collect();
    let mut random = Rng::with_seed(seed());
    let seeds: Vec<_> =
        (0..setting("HEAPLAB_MUTANTS", 1500)).map(|n| (n, random.u64(..))).collect();
    let folder = scratch(name);
    report(in_pairs(&seeds, |&(number, seed)| {
        let mut random = Rng::with_seed(seed);
        let [original, other] = [(); 2].map(|()| random.choice(&originals).unwrap());
        let mut unit = change(original, other, &mut random);
        unit.name = format!("{name}-{number:04}");
        let jdk = random.choice(RELEASES).unwrap();
        survive(&unit, Options { jdk, is_forgiving: random.bool() }, &folder)
    }));
}

/// The compiler must end with errors, or with classes that can be read.
pub fn survive(unit: &Unit, options: Options, folder: &Path) -> Result<(), String> {
    // It is saved first, since a stack overflow would leave no chance later.
    save(unit, folder);
    let saved = folder.join(&unit.name);
    let failure = |cause| format!("{} with {options:?}: {cause}", saved.display());
    match heaplab::compile(unit, options) {
        Outcome::Crashed(cause) => return Err(failure(cause)),
        Outcome::Refused(_) => {}
        Outcome::Accepted(classes) => {
            for (name, bytes) in classes {
                ClassFile::read(&bytes).map_err(|error| failure(format!("{name}: {error:?}")))?;
            }
        }
    }
    fs::remove_dir_all(&saved).map_err(|error| failure(error.to_string()))
}

fn damage(text: &str, other: &str, random: &mut Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let (ours, theirs) = (tokens(text), tokens(other));
    let run = |tokens: &[Token], longest: usize, random: &mut Rng| {
        let rest = &tokens[random.usize(..tokens.len().max(1))..];
        let run = &rest[..random.usize(1..=longest).min(rest.len())];
        run.first().zip(run.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
    };
    let (place, new): (_, Vec<u8>) = match random.u8(..8) {
        0 => (run(&ours, 3, random), Vec::new()),
        1 | 2 => (run(&ours, 1, random), text[run(&ours, 1, random)].into()),
        3 => (run(&ours, 8, random), text[run(&ours, 8, random)].into()),
        4 => (run(&ours, 60, random), other[run(&theirs, 60, random)].into()),
        5 => (random.usize(..=text.len())..text.len(), Vec::new()),
        // What is left has lost its imports, its class or its method.
        6 => (0..run(&ours, 1, random).start, Vec::new()),
        _ => {
            let at = random.usize(..=text.len());
            (at..text.len().min(at + 1), vec![random.u8(..)])
        }
    };
    bytes.splice(place, new);
    String::from_utf8_lossy(&bytes).into()
}
