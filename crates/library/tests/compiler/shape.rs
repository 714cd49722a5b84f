//! Heaplab's classes have the members and frame sizes that javac's have.

use std::collections::{BTreeMap, BTreeSet};

use heaplab_classfile::ClassFile;
use heaplab_jdks::RELEASES;

use crate::support::report;
use crate::unit::Outcome;
use crate::{corpus, heaplab, judge};

/// Each class and member, with its flags, and `max_locals` if it has code.
type Shape = BTreeMap<String, String>;

const SHOWN: usize = 8;

/// Programs that are known to differ, in ways that only reflection or a listing can tell.
const DIFFERENT: &[&str] = &[
    // An anonymous class's constructor has the inferred types of a generic superclass constructor.
    "AnonymousForms",
    // A class inside `super(…)` has `this$0`, where javac has `val$this$0`.
    "CaptureInConstructors",
    // A member of a local class reads captured values through its outer instance.
    "LocalsMakeLocals",
    // The hash in the name of a serializable lambda is another.
    "Intersections",
    "LambdaClasses",
    "SerializableLambdas",
    // Accessors for protected members are numbered otherwise.
    "protected_access",
    // A record pattern needs fewer hidden variables.
    "GenericResult",
    "JsonPrinter",
    "MatchFailures",
    "RecordPatterns",
    "sealed_files",
];

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn classes_have_the_shape_that_javac_gives_them() {
    let programs = corpus::programs();
    let mut results = Vec::new();
    for release in RELEASES {
        let units: Vec<_> =
            programs.iter().filter(|it| it.jdk == release).map(|it| &it.unit).collect();
        let (ours, theirs) =
            (heaplab::compile_all(release, &units), judge::compile_all(release, &units));
        results.extend(units.iter().zip(ours).zip(theirs).map(|((unit, ours), theirs)| {
            let is_known = DIFFERENT.iter().any(|it| unit.name.rsplit('/').next() == Some(it));
            let result = match compare(&ours, &theirs) {
                Ok(()) if is_known => Err("it no longer differs".into()),
                Err(_) if is_known => ours.classes().map(drop),
                result => result,
            };
            result.map_err(|cause| format!("{} on {release}: {cause}", unit.name))
        }));
    }
    report(results);
}

fn compare(ours: &Outcome, theirs: &Outcome) -> Result<(), String> {
    let (ours, theirs) = (shape(ours)?, shape(theirs).map_err(|it| format!("javac: {it}"))?);
    let names: BTreeSet<_> = ours.keys().chain(theirs.keys()).collect();
    let difference = |name: &String| match (ours.get(name), theirs.get(name)) {
        (Some(ours), Some(theirs)) if ours == theirs => None,
        (Some(ours), Some(theirs)) => Some(format!("\n    {name} has {ours}, not {theirs}")),
        (Some(_), None) => Some(format!("\n    extra {name}")),
        (None, _) => Some(format!("\n    lacks {name}")),
    };
    let differences: Vec<_> = names.into_iter().filter_map(difference).collect();
    match differences.len() {
        0 => Ok(()),
        count => Err(format!("{count} differ{}", differences[..count.min(SHOWN)].concat())),
    }
}

fn shape(outcome: &Outcome) -> Result<Shape, String> {
    let mut shape = Shape::new();
    for (name, bytes) in outcome.classes()? {
        let class = ClassFile::read(bytes).map_err(|error| format!("{name}: {error:?}"))?;
        let text = |index| class.constant_pool.utf8(index).unwrap();
        let member = |member, descriptor| format!("{name}.{}:{}", text(member), text(descriptor));
        let flags = |bits: u16| format!("flags {bits:#06x}");
        shape.insert(name.clone(), flags(class.access_flags.bits()));
        for field in &class.fields {
            let name = member(field.name_index, field.descriptor_index);
            shape.insert(name, flags(field.access_flags.bits()));
        }
        for method in &class.methods {
            let name = member(method.name_index, method.descriptor_index);
            let locals = method.code().map(|code| format!(" max_locals {}", code.max_locals));
            shape.insert(name, flags(method.access_flags.bits()) + &locals.unwrap_or_default());
        }
    }
    Ok(shape)
}
