//! Takes what the library has away from `jdk.txt`, which leaves what `src/index.rs` reads.

use std::collections::{BTreeMap, BTreeSet};

use heaplab_classfile::{ClassFile, descriptor::MethodType, flags::MethodFlags};
use heaplab_javac::CompiledClass;

use crate::Result;

/// Each class's words, in the notation of `tools/JdkFacts.java`.
type Facts = BTreeMap<String, Vec<String>>;

pub fn lacking(jdk: &str, classes: &[CompiledClass]) -> Result<String> {
    let real: Facts = jdk.lines().filter_map(parse).collect();
    let ours = classes.iter().map(|class| Ok((class.name.clone(), describe(&class.bytes)?)));
    let ours: Facts = ours.collect::<Result<_>>()?;
    let mut index = String::new();
    for name in real.keys() {
        let outer = name.split('$').next().unwrap_or(name);
        if ours.contains_key(name) {
            let had = with_inherited(&ours, name, &BTreeSet::new());
            // A supertype that we have answers for its own members.
            let all = with_inherited(&real, name, &had);
            let lacked = all.difference(&had).filter(|word| !word.starts_with('^'));
            // The compiler asks by name and arity, so the parameters can go.
            let lacked = BTreeSet::from_iter(lacked.filter_map(|word| word.split(':').next()));
            let lacked: String = lacked.into_iter().flat_map(|word| [" ", word]).collect();
            if !lacked.is_empty() {
                index += &format!("{name}{lacked}\n");
            }
        } else if outer == name || ours.contains_key(outer) {
            index += &format!("{name}\n");
        }
    }
    Ok(index)
}

fn parse(line: &str) -> Option<(String, Vec<String>)> {
    let mut words = line.split(' ').map(str::to_owned);
    Some((words.next()?, words.collect()))
}

/// A class's words and its supertypes', except those that `skipped` leads to.
fn with_inherited<'a>(facts: &'a Facts, name: &str, skipped: &BTreeSet<&str>) -> BTreeSet<&'a str> {
    let mut words = BTreeSet::new();
    for word in facts.get(name).into_iter().flatten() {
        words.insert(word.as_str());
        if let Some(parent) = word.strip_prefix('^').filter(|_| !skipped.contains(word.as_str())) {
            let inherited = with_inherited(facts, parent, skipped).into_iter();
            words.extend(inherited.filter(|word| !word.starts_with("<init>")));
        }
    }
    words
}

fn describe(bytes: &[u8]) -> Result<Vec<String>> {
    let class = ClassFile::read(bytes).map_err(|error| format!("{error:?}"))?;
    let pool = &class.constant_pool;
    let parents = class.super_class.iter().chain(&class.interfaces);
    let parents = parents.filter_map(|&parent| Some(format!("^{}", pool.class_name(parent)?)));
    // The two kinds of flags share these bits.
    let is_seen = |bits| bits & (MethodFlags::PUBLIC | MethodFlags::PROTECTED).bits() != 0;
    let fields = class.fields.iter().filter(|field| is_seen(field.access_flags.bits()));
    let fields = fields.filter_map(|field| Some(pool.utf8(field.name_index)?.to_string()));
    let methods = class.methods.iter().filter(|method| is_seen(method.access_flags.bits()));
    let methods = methods.filter_map(|method| {
        let name = pool.utf8(method.name_index)?;
        let descriptor = pool.utf8(method.descriptor_index)?;
        let count = MethodType::parse(descriptor).ok()?.parameters.len();
        let parameters = short_parameters(descriptor.as_str().ok()?)?;
        Some(if method.access_flags.contains(MethodFlags::VARARGS) {
            format!("{name}/{}+:{parameters}", count - 1)
        } else {
            format!("{name}/{count}:{parameters}")
        })
    });
    Ok(parents.chain(fields).chain(methods).collect())
}

/// A method's parameters without their packages: `(I[Ljava/lang/String;)V` gives `I[String;`.
fn short_parameters(descriptor: &str) -> Option<String> {
    let (parameters, _) = descriptor.strip_prefix('(')?.split_once(')')?;
    let pieces = parameters.split_inclusive(';').flat_map(|piece| {
        let (primitives, class) = piece.split_once('L').unwrap_or((piece, ""));
        [primitives, class.rsplit('/').next().unwrap_or(class)]
    });
    Some(pieces.collect())
}
