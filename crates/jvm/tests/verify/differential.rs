//! Damaged classes get the verdicts that real JVMs give them. `HEAPLAB_SEED` and `HEAPLAB_MUTANTS`
//! choose the damage, and `--nocapture` shows each difference.

use std::env;

use fastrand::Rng;
use heaplab_heap::jdk::Jdk;

use crate::faults::{SUBROUTINES, with_subroutines};
use crate::mutate::mutate;
use crate::real::{self, first_line, thrown};
use crate::sound_classes::{aged, programs};
use crate::world::{Class, World, library, link};

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |it| it.parse().unwrap())
}

/// Small programs for JDK 8, since a real JVM links the whole program for each mutant.
fn samples() -> Vec<Vec<Class>> {
    let is_small = |it: &Vec<Class>| it.iter().map(|class| class.1.len()).sum::<usize>() < 7_000;
    let subroutines = SUBROUTINES[..2].iter().map(|(code, _)| vec![with_subroutines(code)]);
    programs(Jdk::V8).filter(is_small).chain(subroutines.cycle().take(6)).collect()
}

/// Each mutant, with the position of its program.
fn mutants(samples: &[Vec<Class>], jdk: Jdk) -> Vec<(Class, usize)> {
    let rng = &mut Rng::with_seed(setting("HEAPLAB_SEED", 1) * 100 + jdk as u64);
    let mutant = |_| {
        let at = rng.usize(..samples.len());
        let class = rng.choice(&samples[at]).unwrap();
        let (name, mut bytes) = aged(class).filter(|_| rng.u8(..3) == 0).unwrap_or(class.clone());
        if bytes[7] == 52 && rng.bool() {
            bytes[7] = 44 + jdk as u8;
        }
        ((name, mutate(&bytes, rng)), at)
    };
    (0..setting("HEAPLAB_MUTANTS", 2_000)).map(mutant).collect()
}

#[test]
fn no_damage_causes_a_panic() {
    let (classes, rng) = (library(), &mut Rng::with_seed(setting("HEAPLAB_SEED", 1)));
    let small: Vec<_> = classes.iter().filter(|it| it.1.len() < 3_000).collect();
    let world = World::of(classes.clone());
    let is_refused = |_: &u32| {
        let class = *rng.choice(&small).unwrap();
        let (name, bytes) = aged(class).filter(|_| rng.bool()).unwrap_or(class.clone());
        link(&(name, mutate(&bytes, rng)), Jdk::V25, &[&world]).is_err()
    };
    assert!((0..2_000).filter(is_refused).count() > 1_000);
}

/// Whether a real JVM stopped for the sake of another class, which is the business of loading.
fn is_about_other_classes(real: &str) -> bool {
    let kinds = ["IncompatibleClassChangeError", "IllegalAccessError", "ClassCircularityError"];
    kinds.iter().chain(&["overrides final", "from final class"]).any(|it| real.contains(it))
        || real.contains("NoClassDefFoundError")
            && !real.contains("wrong name")
            && !real.contains("ACC_MODULE")
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn damaged_classes_get_the_verdicts_of_real_jvms() {
    let samples = samples();
    let worlds: Vec<_> = samples.iter().cloned().map(World::of).collect();
    let mut failures = Vec::new();
    for jdk in Jdk::ALL {
        let (base, mutants) = (World::of(real::base_classes(jdk)), mutants(&samples, jdk));
        let jobs = mutants.iter().map(|(class, at)| {
            [class].into_iter().chain(samples[*at].iter().filter(|it| it.0 != class.0)).collect()
        });
        let (mut total, mut refused, mut same_error, mut same_line) = (0, 0, 0, 0);
        for ((class, at), real) in
            mutants.iter().zip(real::link_all(jdk, &jobs.collect::<Vec<_>>()))
        {
            let ours = link(class, jdk, &[&worlds[*at], &base]).err().map(|it| thrown(&it));
            if real.as_deref().is_some_and(is_about_other_classes) {
                continue;
            }
            let [ours, real] = [&ours, &real].map(|it| first_line(it.as_deref().unwrap_or("")));
            total += 1;
            refused += usize::from(!real.is_empty());
            same_error += usize::from(ours.split(':').next() == real.split(':').next());
            same_line += usize::from(ours == real);
            if ours != real {
                println!("{jdk} real {real:?} ours {ours:?}");
            }
            if ours.is_empty() && !real.is_empty() {
                failures.push(format!("JDK {jdk} refuses {}: {real}", class.0));
            }
        }
        let rates = format!(
            "JDK {jdk}: {total} mutants, {refused} refused, {same_error} with the same error, {same_line} with the same first line"
        );
        println!("{rates}");
        if refused < total / 2 || same_error < total * 99 / 100 || same_line < total * 90 / 100 {
            failures.push(rates);
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
