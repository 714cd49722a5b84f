//! A naive model of a scene: a map from places to names, with no heap and no collector.
//!
//! It follows the statements by itself. What a collector is free to decide, it checks for being
//! allowed and then adopts.

use std::collections::{BTreeMap, BTreeSet};

use heaplab_heap::Roots;
use heaplab_heap::objects::{ObjectId, Strength};
use heaplab_scene::Scene;
use heaplab_timeline::Machine;
use heaplab_timeline::reachability::{Reach, Reachability};

use crate::generate::{Line, Object, Place, Value, names_in};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Frame(usize),
    Global(&'static str),
    Object(String),
}

/// By holder and name: each arrow's strength, and the object that it leads to.
pub type Arrows = BTreeMap<(Holder, String), (Option<Strength>, String)>;
type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Oracle {
    arrows: Arrows,
    frame: usize,
    finalizable: Names,
    may_resurrect: Names,
}

impl Oracle {
    /// `scene` has just run `line`, and `stored` is false if that ended in OutOfMemoryError.
    pub fn follow(&mut self, line: &Line, scene: &Scene, stored: bool) {
        // Any collection came before the store.
        let held = self.named_by(line);
        let strong = self.reachable(&held, &[]);
        self.run(line, stored);

        let (alive, found) = (Names::from_iter(names_in(scene)), arrows_in(scene));
        assert!(strong.is_subset(&alive), "lost: {:?}", strong.difference(&alive));
        self.arrows.retain(|key, (strength, target)| {
            let is_cleared =
                strength.is_some() && !strong.contains(target) && !found.contains_key(key);
            !is_cleared && !matches!(&key.0, Holder::Object(holder) if !alive.contains(holder))
        });
        if let Line::RunFinalizer = line {
            self.adopt_resurrections(&found);
        }
        assert_eq!(found, self.arrows);
        assert!(self.arrows.values().all(|(_, target)| alive.contains(target)));

        self.check_classes(&alive, scene);
        if line.to_string() == "gc full" {
            let spared = self.reachable(&Names::new(), &[Strength::Soft]);
            let all = [Strength::Soft, Strength::Weak, Strength::Phantom];
            let mut unexplained = &alive - &spared;
            unexplained = &unexplained - &self.close(self.finalizable.clone(), &all);
            assert!(unexplained.is_empty(), "a Full GC left {unexplained:?}");
        }
    }

    fn run(&mut self, line: &Line, stored: bool) {
        match line {
            Line::Store(place, reference, value) => {
                let target = self.evaluate(value);
                if let Value::New(object) = value {
                    self.declare(object);
                }
                if stored {
                    let strength = reference.map(|(strength, _)| strength);
                    self.arrows.remove(&self.key(place));
                    self.arrows.extend(target.map(|target| (self.key(place), (strength, target))));
                }
            }
            Line::New(object) => self.declare(object),
            Line::Call => self.frame += 1,
            Line::Return => {
                self.arrows.retain(|(holder, _), _| *holder != Holder::Frame(self.frame));
                self.frame -= 1;
            }
            // A chain of nameless links leads on to what its place held.
            Line::Fill(..) | Line::RunFinalizer | Line::Other(_) => {}
        }
    }

    fn declare(&mut self, Object { name, finalizer, .. }: &Object) {
        self.finalizable.extend(finalizer.contains("finalize").then(|| name.clone()));
        self.may_resurrect.extend(finalizer.contains("resurrect").then(|| name.clone()));
    }

    fn evaluate(&self, value: &Value) -> Option<String> {
        match value {
            Value::Null => None,
            Value::Named(name) | Value::New(Object { name, .. }) => Some(name.clone()),
            Value::Get(place) => {
                let (strength, target) = self.arrows.get(&self.key(place))?;
                (*strength != Some(Strength::Phantom)).then(|| target.clone())
            }
        }
    }

    fn key(&self, place: &Place) -> (Holder, String) {
        match place {
            Place::Root("local", name) => (Holder::Frame(self.frame), name.clone()),
            Place::Root(kind, name) => (Holder::Global(kind), name.clone()),
            Place::Field(holder, field) => (Holder::Object(holder.clone()), field.replace('.', "")),
        }
    }

    /// The objects from before the line that it names.
    fn named_by(&self, line: &Line) -> Names {
        let holder = |place: &Place| match place {
            Place::Field(holder, _) => Some(holder.clone()),
            Place::Root(..) => None,
        };
        let named = match line {
            Line::Fill(place, _) | Line::Store(place, _, Value::New(_)) => vec![holder(place)],
            Line::Store(place, _, value @ Value::Get(read)) => {
                vec![holder(place), holder(read), self.evaluate(value)]
            }
            Line::Store(place, _, value) => vec![holder(place), self.evaluate(value)],
            _ => Vec::new(),
        };
        named.into_iter().flatten().collect()
    }

    fn adopt_resurrections(&mut self, found: &Arrows) {
        for name in self.may_resurrect.clone() {
            let key = (Holder::Global("static"), format!("saved{name}"));
            let arrow = (None, name.clone());
            if found.get(&key) == Some(&arrow)
                && self.arrows.insert(key, arrow.clone()) != Some(arrow)
            {
                self.may_resurrect.remove(&name);
            }
        }
    }

    fn check_classes(&self, alive: &Names, scene: &Scene) {
        let reachability = Reachability::of(scene.heap(), &scene.roots());
        let strengths = [Strength::Soft, Strength::Weak];
        for (count, class) in [Reach::Strong, Reach::Soft, Reach::Weak].into_iter().enumerate() {
            let mut found = alive.clone();
            found.retain(|name| reachability.get(scene.object(name).unwrap()) <= class);
            assert_eq!(found, self.reachable(&Names::new(), &strengths[..count]), "{class:?}");
        }
    }

    /// From the roots and from `held`, by strong arrows and those of these strengths.
    fn reachable(&self, held: &Names, through: &[Strength]) -> Names {
        let from_roots = self.arrows.iter().filter(|((holder, _), (strength, _))| {
            !matches!(holder, Holder::Object(_)) && strength.is_none_or(|s| through.contains(&s))
        });
        self.close(
            from_roots.map(|(_, (_, target))| target).chain(held).cloned().collect(),
            through,
        )
    }

    fn close(&self, mut reached: Names, through: &[Strength]) -> Names {
        loop {
            let before = reached.len();
            for ((holder, _), (strength, target)) in &self.arrows {
                if matches!(holder, Holder::Object(holder) if reached.contains(holder))
                    && strength.is_none_or(|strength| through.contains(&strength))
                {
                    reached.insert(target.clone());
                }
            }
            if reached.len() == before {
                return reached;
            }
        }
    }
}

/// The arrows that the real heap holds.
pub fn arrows_in(scene: &Scene) -> Arrows {
    let objects = scene.heap().objects();
    let follow = |mut at: Option<ObjectId>| {
        let mut strength = None;
        loop {
            assert!(!objects[at?].is_freed(), "a dangling reference");
            if let Some(name) = scene.object_name(objects[at?].label) {
                return Some((strength, name.to_string()));
            }
            strength = strength.or(objects[at?].strength);
            at = objects.fields(at?)[0];
        }
    };
    let mut arrows = Arrows::new();
    for root in scene.root_slots() {
        let holder = match root.kind.keyword() {
            "local" => Holder::Frame(root.frame),
            kind => Holder::Global(kind),
        };
        let name = scene.root_name(root.id).unwrap().1.to_string();
        arrows.extend(follow(root.value).map(|arrow| ((holder, name), arrow)));
    }
    for name in names_in(scene) {
        let object = scene.object(&name).unwrap();
        for (field, &value) in (0..).zip(objects.fields(object)) {
            let field = scene.field_name(object, field).unwrap().to_string();
            arrows
                .extend(follow(value).map(|arrow| ((Holder::Object(name.clone()), field), arrow)));
        }
    }
    arrows
}
