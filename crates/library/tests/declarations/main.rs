//! A class compiled against the library must link on real JDKs, and mean the same there.

mod model;

use std::{collections::BTreeSet, fs, path::Path};

use heaplab_classfile::{descriptor::MethodType, flags::MethodFlags as Flags};
use heaplab_javac::ClassPath;
use heaplab_jdks::{Jdk, RELEASES};
use heaplab_library::{BUNDLE, Library};
use model::{Class, Classes, Declaration, anonymous};

/// Real interfaces that only the JDK implements, so that ours may leave abstract methods out.
const NEVER_IMPLEMENTED: [&str; 12] = [
    "java/lang/ProcessHandle",
    "java/lang/StackWalker",
    "java/lang/instrument/",
    "java/lang/management/",
    "java/lang/reflect/TypeVariable",
    "java/nio/channels/FileChannel",
    "java/nio/file/Path",
    "java/sql/Connection",
    "java/time/",
    "java/util/concurrent/CompletionStage",
    "java/util/stream/",
    "java/util/regex/",
];

/// Rare overloads that are left out. A call to one is refused, or else means the same, so that
/// no program silently changes.
const OMITTED_OVERLOADS: [&str; 15] = [
    "java/math/MathContext.<init>(Ljava/lang/String;",
    "java/nio/channels/FileChannel.open(Ljava/nio/file/Path;Ljava/util/Set;",
    "java/nio/channels/FileChannel.read([",
    "java/nio/channels/FileChannel.write([",
    "java/util/Base64$Decoder.decode(Ljava/nio/",
    "java/util/Base64$Encoder.encode(Ljava/nio/",
    "java/util/Date.<init>(Ljava/lang/String;",
    "java/util/LongSummaryStatistics.andThen(",
    "java/util/Scanner.<init>(Ljava/nio/channels/",
    "java/util/Spliterators.spliterator([",
    "java/util/Spliterators.spliteratorUnknownSize(Ljava/util/PrimitiveIterator",
    "java/util/concurrent/Executors.callable(Ljava/security/",
    "java/util/concurrent/Phaser.<init>(Ljava/",
    "java/util/regex/MatchResult.",
    // JDK 8 alone also takes an int offset, to the same effect.
    "sun/misc/Unsafe.",
];

/// Classes that a JDK has only as a preview, which programs cannot use without a flag.
const PREVIEWS: [(u8, &str); 1] = [(21, "java/lang/ScopedValue")];

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn every_declaration_is_the_real_one() {
    let library = Library::open(BUNDLE).unwrap();
    let ours = Classes::read(library.class_names().filter_map(|name| library.class_file(name)));
    assert!(ours.0.contains_key("java/lang/Object"));
    let jdks = RELEASES.map(|release| real_classes(release, &ours));
    let mut faults = BTreeSet::new();
    for (name, class) in &ours.0 {
        let is_helper = library.class(name).is_none();
        let outer = &ours.0[name.split('$').next().unwrap()].own;
        if class.own.is_seen() && outer.is_seen() && !is_helper {
            let since = class.own.since.max(outer.since);
            let check = Check { ours: &ours, jdks: &jdks, name, since };
            faults.extend(check.class().iter().map(|fault| format!("{name} {fault}\n")));
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), String::from_iter(faults));
}

fn real_classes(release: u8, ours: &Classes) -> Classes {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("declarations-{release}"));
    let mut dump = Jdk::find(release).driver(Path::new("tests/declarations/Dump.java"), &folder);
    let list = folder.join("names.txt");
    fs::write(&list, String::from_iter(ours.0.keys().flat_map(|name| [name, "\n"]))).unwrap();
    let output = heaplab_jdks::output(dump.arg(list));
    let mut rest = output.as_slice();
    Classes::read(std::iter::from_fn(|| {
        let length = u32::from_be_bytes(rest.split_off(..4)?.try_into().ok()?);
        rest.split_off(..length as usize)
    }))
}

struct Check<'a> {
    ours: &'a Classes,
    jdks: &'a [Classes; 4],
    name: &'a str,
    since: u8,
}

impl Check<'_> {
    /// Each real JDK that has the class, oldest first.
    fn real(&self) -> impl Iterator<Item = (u8, &Classes)> {
        let has_class = |jdk: &Classes| jdk.0.get(self.name).is_some_and(|it| it.own.is_seen());
        let outer = self.name.split('$').next().unwrap();
        let all = RELEASES.into_iter().zip(self.jdks);
        all.filter(move |&(release, jdk)| has_class(jdk) && !PREVIEWS.contains(&(release, outer)))
    }

    fn class(&self) -> Vec<String> {
        let class = &self.ours.0[self.name];
        let Some((release, jdk)) = self.real().next() else {
            return vec!["is in no JDK".into()];
        };
        let real = &jdk.0[self.name];
        let mut faults = Vec::from_iter(wrong_since(self.since, release));
        let modifiers = |it: &Class| {
            (it.own.flags & (Flags::FINAL | Flags::STATIC | Flags::ABSTRACT), it.is_interface())
        };
        let is_enum = real.parents.first().is_some_and(|parent| parent == "java/lang/Enum");
        if !is_enum && modifiers(class) != modifiers(real) {
            faults.push(format!("should be {:?}", real.own.flags));
        }
        for member in class.members.iter().filter(|member| member.is_seen()) {
            let found = self.member(member).into_iter();
            faults
                .extend(found.map(|fault| format!("{}{} {fault}", member.name, member.descriptor)));
        }
        for (release, jdk) in self.real() {
            for parent in self.ours.lineage_on(self.name, release) {
                let is_real =
                    jdk.lineage(self.name).iter().any(|it| it.own.name == parent.own.name);
                if parent.own.is_seen() && !is_real {
                    faults.push(format!("is no {} in JDK {release}", parent.own.name));
                }
            }
            faults.extend(self.gaps(release, jdk));
        }
        faults
    }

    fn member(&self, member: &Declaration) -> Vec<String> {
        let found = self.real().filter_map(|(release, jdk)| {
            let mut all = jdk.members(self.name).into_iter();
            let (owner, real) =
                all.find(|(_, it)| it.name == member.name && it.descriptor == member.descriptor)?;
            real.flags
                .intersects(Flags::PUBLIC | Flags::PROTECTED)
                .then_some((release, owner, real))
        });
        let found: Vec<_> = found.collect();
        let Some(&(release, owner, real)) = found.first() else {
            return vec!["is in no JDK".into()];
        };
        let mut faults = Vec::from_iter(wrong_since(member.since.max(self.since), release));
        if real.flags.contains(Flags::SYNTHETIC) {
            return faults;
        }
        // A program can tell final and abstract methods only in a class that it can extend. JDKs
        // differ in those, so any one of them may agree.
        let mut mask = Flags::PUBLIC | Flags::STATIC;
        if member.descriptor.starts_with('(') {
            mask |= Flags::VARARGS;
        } else {
            mask |= Flags::FINAL;
        }
        if self.is_implemented() {
            mask |= Flags::FINAL | Flags::ABSTRACT;
        }
        if found.iter().all(|(.., real)| real.flags & mask != member.flags & mask) {
            faults.push(format!("should be {:?}", real.flags & mask));
        }
        if found.iter().all(|(.., real)| self.checked(real) != self.checked(member)) {
            faults.push(format!("should throw {:?}", real.throws));
        }
        if real.constant != member.constant {
            faults.push(format!("should equal {:?}", real.constant));
        }
        // An inherited signature is in the terms of its own class.
        let generic = |it: &Declaration| it.signature.as_deref().map(anonymous);
        if owner.own.name == self.name
            && found.iter().all(|(.., it)| generic(it) != generic(member))
        {
            faults.push(format!("should have the signature {:?}", real.signature));
        }
        faults
    }

    fn is_implemented(&self) -> bool {
        self.ours.0[self.name].is_open()
            && !NEVER_IMPLEMENTED.iter().any(|it| self.name.starts_with(it))
    }

    /// The checked exceptions of a `throws` clause.
    fn checked<'a>(&self, member: &'a Declaration) -> Vec<&'a String> {
        let is_root =
            |it: &&Class| matches!(&*it.own.name, "java/lang/RuntimeException" | "java/lang/Error");
        let is_unchecked =
            |name| self.ours.0.contains_key(name) && self.ours.lineage(name).iter().any(is_root);
        member.throws.iter().filter(|name| !is_unchecked(name.as_str())).collect()
    }

    /// Overloads and abstract methods whose absence would change what a program means.
    fn gaps(&self, release: u8, jdk: &Classes) -> Vec<String> {
        let ours = self.ours.members(self.name);
        let ours = Vec::from_iter(ours.iter().map(|(_, it)| it).filter(|it| it.is_seen()));
        let mut met = BTreeSet::new();
        let mut faults = Vec::new();
        for (_, real) in jdk.members(self.name) {
            let is_first = met.insert((&real.name, real.parameters()));
            if !is_first || !real.is_seen() || !real.descriptor.starts_with('(') {
                continue;
            }
            let namesakes =
                || ours.iter().filter(|it| it.name == real.name && it.descriptor.starts_with('('));
            if namesakes().any(|it| it.parameters() == real.parameters()) {
                continue;
            }
            let mut types = real.parameters().split(';').filter_map(|it| it.split_once('L'));
            let has_types = types.all(|(_, name)| self.ours.0.contains_key(name));
            let full_name = format!("{}.{}{}", self.name, real.name, real.descriptor);
            let is_omitted = OMITTED_OVERLOADS.iter().any(|it| full_name.starts_with(it));
            if real.flags.contains(Flags::ABSTRACT) && self.is_implemented() && release == 8 {
                faults.push(format!("lacks the abstract {}{}", real.name, real.descriptor));
            } else if has_types && !is_omitted && namesakes().any(|it| competes(it, real)) {
                faults.push(format!("lacks the overload {}{}", real.name, real.descriptor));
            }
        }
        faults
    }
}

/// Whether one call could have the right number of arguments for both. If none could, the index
/// names the missing one as not in the library.
fn competes(ours: &Declaration, real: &Declaration) -> bool {
    let count =
        |it: &Declaration| MethodType::parse(it.descriptor.as_str()).unwrap().parameters.len();
    count(ours) == count(real) || (ours.flags | real.flags).contains(Flags::VARARGS)
}

fn wrong_since(since: u8, first_release: u8) -> Option<String> {
    let claimed = RELEASES.into_iter().find(|&release| release >= since);
    (claimed != Some(first_release)).then(|| format!("is first in JDK {first_release}"))
}
