//! Random scenes that run to their end, on heaps small enough to overflow in every way.

use std::fmt;

use heaplab_heap::objects::Strength;
use heaplab_scene::Scene;
use heaplab_timeline::Machine;
use proptest::prelude::*;
use proptest::sample::select;

/// The random choices behind one line. Smaller numbers give plainer lines, so failures shrink well.
pub type Dice = [u8; 10];

pub fn pick<T: Clone>(die: u8, options: &[T]) -> T {
    options[usize::from(die) % options.len()].clone()
}

#[derive(Clone, Debug)]
pub enum Line {
    Store(Place, Option<(Strength, &'static str)>, Value),
    New(Object),
    Fill(Place, &'static str),
    Call,
    Return,
    RunFinalizer,
    /// A statement that stores nothing.
    Other(String),
}

#[derive(Clone, Debug)]
pub enum Place {
    Root(&'static str, String),
    Field(String, &'static str),
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Named(String),
    New(Object),
    Get(Place),
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    size: &'static str,
    pub finalizer: String,
}

impl Line {
    /// `known` are the objects in the heap, and `fresh` is a name for one more.
    pub fn roll(dice: Dice, known: &[String], fresh: &str) -> Line {
        let place = |kind: u8, which: u8| match (kind % 8, known) {
            (0..4, [_, ..]) => Place::Field(pick(which, known), pick(kind, &[".a", ".b", "[0]"])),
            (4, [_, ..]) => Place::Root("static", format!("saved{}", pick(which, known))),
            _ => Place::Root(
                pick(kind / 8, &["local", "local", "static", "const", "jni"]),
                pick(which, &["x", "y"]).into(),
            ),
        };
        let size = pick(dice[1], &["16", "64", "1k", "20k", "24", "50k", "120k", "400k", "900k"]);
        let finalizer = match dice[2] % 32 {
            24..27 => " finalize".into(),
            27..31 => format!(" finalize resurrect saved{fresh}"),
            31 => " finalize block".into(),
            _ => String::new(),
        };
        let object = Object { name: fresh.into(), size, finalizer };
        let target = place(dice[3], dice[4]);
        let strength = [Strength::Soft, Strength::Weak, Strength::Phantom];
        let reference = (dice[5] >= 150)
            .then(|| (pick(dice[5], &strength), pick(dice[6], &["", " queue Q", " queue R"])));
        match dice[0] % 40 {
            0..13 => Line::Store(target, reference, Value::New(object)),
            13..18 if !known.is_empty() => {
                Line::Store(target, reference, Value::Named(pick(dice[7], known)))
            }
            13..20 => Line::Store(target, reference, Value::Null),
            20..24 => Line::Store(target, reference, Value::Get(place(dice[8], dice[9]))),
            24 => Line::New(object),
            25 => Line::Fill(target, pick(dice[1], &["50k", "200k", "700k"])),
            26 => Line::Call,
            27 => Line::Return,
            28 | 29 => Line::RunFinalizer,
            30 | 31 => Line::Other(format!("garbage {} {size}", dice[7] % 12)),
            32 => Line::Other(pick(dice[7], &["poll Q", "poll R"]).into()),
            33 => {
                Line::Other(pick(dice[7], &["say Hi", "expect Q size 1", "start", "mark m"]).into())
            }
            34..38 => Line::Other("gc minor".into()),
            _ => Line::Other("gc full".into()),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::Store(place, None, value) => write!(f, "{place} = {value}"),
            Line::Store(place, Some((strength, queue)), value) => {
                write!(f, "{place} = {} {value}{queue}", format!("{strength:?}").to_lowercase())
            }
            Line::New(object) => Value::New(object.clone()).fmt(f),
            Line::Fill(place, size) => write!(f, "fill {place} {size}"),
            Line::Call => f.write_str("call f"),
            Line::Return => f.write_str("return"),
            Line::RunFinalizer => f.write_str("run finalizer"),
            Line::Other(text) => f.write_str(text),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Root(kind, name) => write!(f, "{kind} {name}"),
            Place::Field(holder, field) => write!(f, "{holder}{field}"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => f.write_str("null"),
            Value::Named(name) => f.write_str(name),
            Value::New(new) => write!(f, "new {} {}{}", new.name, new.size, new.finalizer),
            Value::Get(place) => write!(f, "get {place}"),
        }
    }
}

/// The `jdk` and `flags` lines.
pub fn settings() -> impl Strategy<Value = String> {
    let heap = select(&["-Xmx3m -Xmn1m", "-Xmx4m", "-Xms2m -Xmx6m", "-Xmx4m -Xmn3m"]);
    let tuning = select(&[
        "",
        "-XX:SurvivorRatio=2",
        "-XX:MaxTenuringThreshold=0",
        "-XX:MaxTenuringThreshold=2",
        "-XX:PretenureSizeThreshold=100k",
        "-XX:MarkSweepDeadRatio=20",
        "-XX:TargetSurvivorRatio=5",
    ]);
    (select(&[8, 17, 21, 25]), heap, tuning.clone(), tuning)
        .prop_map(|(jdk, heap, one, other)| format!("jdk {jdk}\nflags {heap} {one} {other}\n"))
}

pub fn names_in(scene: &Scene) -> Vec<String> {
    let labels = scene.heap().objects().iter().map(|(_, header)| header.label);
    labels.filter_map(|label| Some(scene.object_name(label)?.to_string())).collect()
}

/// A scene's text, and the same with its loops written out.
#[derive(Clone, Debug)]
pub struct Texts {
    pub rolled: String,
    pub unrolled: String,
}

/// Whatever would be a mistake is left out.
pub fn texts() -> impl Strategy<Value = Texts> {
    let block = prop_oneof![
        9 => (Just(None), prop::collection::vec(any::<Dice>(), 1)),
        1 => ((0..12_u32).prop_map(Some), prop::collection::vec(any::<Dice>(), 0..4)),
    ];
    (settings(), prop::collection::vec(block, 0..30)).prop_map(|(settings, blocks)| {
        let mut texts = Texts { rolled: settings.clone(), unrolled: settings };
        let mut known = Vec::new();
        for (block, (rounds, dice)) in blocks.into_iter().enumerate() {
            let round = if rounds.is_some() { "_$i" } else { "" };
            let line =
                |(dice, letter)| Line::roll(dice, &known, &format!("{letter}{block}{round}"));
            let body: String =
                dice.into_iter().zip('A'..).map(|l| format!("{}\n", line(l))).collect();
            let rolled = rounds.map_or(body.clone(), |n: u32| format!("repeat {n}\n{body}end\n"));
            let scene = Scene::check(&(texts.rolled.clone() + &rolled));
            if scene.verdict().mistake.is_none() {
                known = names_in(&scene);
                texts.rolled += &rolled;
                let rounds = 1..=rounds.unwrap_or(1);
                texts.unrolled.extend(rounds.map(|round| body.replace("$i", &round.to_string())));
            }
        }
        texts
    })
}

pub fn scenes() -> impl Strategy<Value = String> {
    texts().prop_map(|texts| texts.rolled)
}

/// Keywords, fragments and any characters at all, in any order.
pub fn junk() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        6 => "jdk|flags|local|static|soft|weak|queue|poll|new|null|get|finalize|resurrect|garbage|\
              fill|call|return|repeat|end|gc|minor|full|run|say|start|mark|expect|alive|in|old|size|\
              used|cleared|count|error|=|A|Old|A\\.b|A\\[0\\]",
        3 => "([0-9]{1,3}|[0-9]{20}|[kmg.,#=\\[\\]()+-]|\\$i|\\$\\(i-|A|缓|＝|＃|。|-Xmx|-XX:|1e99){1,4}",
        1 => "(?s).{0,4}",
    ];
    let line = (prop::collection::vec(word, 0..7), select(&[" ", " ", " ", "", "\u{3000}"]));
    let lines = prop::collection::vec(line.prop_map(|(words, gap)| words.join(gap)), 0..4);
    lines.prop_map(|lines| lines.join("\n"))
}
