//! What compilers make is accepted, by type checking and by inference.

use std::fs;
use std::path::Path;

use heaplab_classfile::ClassFile;
use heaplab_classfile::pool::Tag;
use heaplab_heap::jdk::Jdk;
use heaplab_javac::{Options, Source, compile};
use heaplab_library::{BUNDLE, Library};
use walkdir::WalkDir;

use crate::real;
use crate::world::{Class, World, library, link};

/// The classes of each program in `tests/java/programs` that runs on this JDK.
pub fn programs(jdk: Jdk) -> impl Iterator<Item = Vec<Class>> {
    let walk = |path: &Path| WalkDir::new(path).sort_by_file_name();
    let roots = walk(Path::new("../../tests/java/programs")).min_depth(2).max_depth(2);
    let library = Library::open(BUNDLE).unwrap();
    roots.into_iter().filter_map(move |root| {
        let paths = walk(root.unwrap().path()).into_iter().map(|it| it.unwrap().into_path());
        let files: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|it| it == "java"))
            .map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap()))
            .collect();
        let main = &files.iter().find(|(_, text)| text.starts_with("// jdk:"))?.1;
        let is_own = main.starts_with(&format!("// jdk: {jdk}"));
        if !is_own && (jdk != Jdk::V8 || main.contains("// not on 8:")) {
            return None;
        }
        let sources: Vec<_> = files.iter().map(|(name, text)| Source { name, text }).collect();
        let compiled = compile(&sources, &library, Options { jdk: jdk as u8, is_forgiving: false });
        assert_eq!(compiled.errors, [], "{}", files[0].0);
        Some(compiled.classes.into_iter().map(|class| (class.name, class.bytes)).collect())
    })
}

/// The class as a file of version 49, which has no stack maps, if it needs nothing newer.
pub fn aged((name, bytes): &Class) -> Option<Class> {
    let class = ClassFile::read(bytes).unwrap();
    let is_new =
        class.constant_pool.iter().any(|(_, it)| it.tag() as u8 >= Tag::MethodHandle as u8);
    let mut bytes = bytes.clone();
    bytes[7] = 49;
    (!is_new).then(|| (name.clone(), bytes))
}

fn failures(classes: &[Class], jdk: Jdk, worlds: &[&World]) -> Vec<String> {
    let check = |class: &Class| {
        let refusal = link(class, jdk, worlds).err().or_else(|| {
            // Interfaces with code, calls of that code and calls between nestmates came later.
            let is_anachronism = |it: &str| {
                it.contains("modifiers") || it.ends_with("Illegal type in constant pool")
            };
            link(&(jdk == Jdk::V8).then(|| aged(class))??, jdk, worlds)
                .err()
                .filter(|it| !is_anachronism(&it.message))
        })?;
        Some(format!("{} on {jdk}: {}", class.0, real::thrown(&refusal)))
    };
    classes.iter().filter_map(check).collect()
}

#[test]
fn the_library_and_every_program_are_accepted() {
    let classes = library();
    let library = World::of(classes.clone());
    let (mut all, mut count) = (failures(&classes, Jdk::V25, &[&library]), 0);
    for jdk in Jdk::ALL {
        for program in programs(jdk) {
            count += program.len();
            all.extend(failures(&program, jdk, &[&World::of(program.clone()), &library]));
        }
    }
    println!("{} classes of the library, {count} of programs", classes.len());
    assert!(count > 500 && all.is_empty(), "{}", all.join("\n"));
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn every_base_class_of_a_real_jdk_is_accepted() {
    for jdk in Jdk::ALL {
        let classes = real::base_classes(jdk);
        // The rest of JDK 8's jar is large, and needs classes from other jars.
        let is_base = |it: &&Class| jdk > Jdk::V8 || it.0.starts_with("java/");
        let world = World::of(classes.clone());
        let classes: Vec<_> = classes.iter().filter(is_base).cloned().collect();
        let mut all = failures(&classes, jdk, &[&world]);
        all.retain(|it| !(jdk == Jdk::V8 && it.contains("NoClassDefFoundError: javax/crypto/")));
        println!("JDK {jdk}: {} classes", classes.len());
        assert!(classes.len() > 3_000 && all.is_empty(), "{}", all.join("\n"));
    }
}
