//! Every `-XX:` option of each JDK, so that one that we do not model can be told from a mistake.
//!
//! The names in `options.txt` are those that `-XX:+PrintFlagsFinal` lists with both kinds of
//! option unlocked, and three of a debug build's that people pass. A line gives what its options
//! take, and then a letter for each JDK, as [`Access`] has them.

use crate::flags::known::Takes;
use crate::jdk::Jdk;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// `p`
    Product,
    /// `d` or `x`: what HotSpot calls the kind, and the switch that unlocks it.
    Locked(&'static str, &'static str),
    /// `n` or `v`: what HotSpot calls the kind.
    Debug(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Real {
    pub name: &'static str,
    pub takes: Takes,
    pub access: Access,
}

fn all(jdk: Jdk) -> impl Iterator<Item = Real> {
    let column = Jdk::ALL.iter().take_while(|&&older| older < jdk).count();
    let row = move |line: &'static str| {
        let mut words = line.split(' ');
        let takes = match words.next()? {
            "switch" => Takes::Switch,
            "number" => Takes::Number,
            _ => Takes::Text,
        };
        let access = match words.next()?.as_bytes().get(column)? {
            b'p' => Access::Product,
            b'd' => Access::Locked("diagnostic", "UnlockDiagnosticVMOptions"),
            b'x' => Access::Locked("experimental", "UnlockExperimentalVMOptions"),
            b'n' => Access::Debug("notproduct"),
            b'v' => Access::Debug("develop"),
            _ => return None,
        };
        Some(words.map(move |name| Real { name, takes, access }))
    };
    include_str!("options.txt").lines().filter_map(row).flatten()
}

pub fn find(jdk: Jdk, name: &str) -> Option<Real> {
    all(jdk).find(|option| option.name == name)
}

/// HotSpot's guess at what was meant: the name that shares most pairs of letters, if 70% or more.
pub fn likeliest(jdk: Jdk, name: &str) -> Option<Real> {
    let likeness = |option: &Real| {
        let is_shared = |pair: &&[u8]| option.name.as_bytes().windows(2).any(|own| own == *pair);
        let shared = name.as_bytes().windows(2).take(100).filter(is_shared).count();
        2000 * shared / (name.len() + option.name.len())
    };
    all(jdk).max_by_key(likeness).filter(|option| likeness(option) >= 700)
}
