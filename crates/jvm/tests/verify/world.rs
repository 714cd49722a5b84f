//! The classes around the one being verified, all in one loader.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fs;
use std::iter::successors;
use std::sync::LazyLock;

use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::{ClassFlags, FieldFlags};
use heaplab_classfile::string::{JavaStr, JavaString};
use heaplab_heap::jdk::Jdk;
use heaplab_javac::{Options, Source, compile};
use heaplab_jvm::verify::{Hierarchy, Refusal, parse, verify};
use heaplab_library::{BUNDLE, Library};
use walkdir::WalkDir;

/// A name in internal form, and a file.
pub type Class = (String, Vec<u8>);

#[derive(Default)]
pub struct World(HashMap<String, (Vec<u8>, OnceCell<ClassFile>)>);

impl World {
    pub fn of(classes: impl IntoIterator<Item = Class>) -> Self {
        Self(classes.into_iter().map(|(name, bytes)| (name, (bytes, OnceCell::new()))).collect())
    }

    fn find(&self, name: &JavaStr) -> Option<&ClassFile> {
        let (bytes, class) = self.0.get(name.as_str().ok()?)?;
        Some(class.get_or_init(|| ClassFile::read(bytes).unwrap()))
    }
}

/// Compiled afresh, since the bundle leaves out the stack maps.
pub fn library() -> Vec<Class> {
    static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| {
        let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../library/java"))
            .sort_by_file_name();
        let texts = Vec::from_iter(
            files.into_iter().filter_map(|it| fs::read_to_string(it.unwrap().path()).ok()),
        );
        let sources =
            Vec::from_iter(texts.iter().map(|text| Source { name: "Library.java", text }));
        let compiled = compile(
            &sources,
            &Library::open(BUNDLE).unwrap(),
            Options { jdk: 8, is_forgiving: false },
        );
        assert_eq!(compiled.errors, []);
        compiled.classes.into_iter().map(|class| (class.name, class.bytes)).collect()
    });
    CLASSES.clone()
}

/// Parses and verifies a class. One that it needs and that no world has is a `NoClassDefFoundError`.
pub fn link(class: &Class, jdk: Jdk, worlds: &[&World]) -> Result<(), Refusal> {
    link_noting_loads(class, jdk, worlds).0
}

pub fn link_noting_loads(
    class: &Class,
    jdk: Jdk,
    worlds: &[&World],
) -> (Result<(), Refusal>, Vec<String>) {
    let class = match parse(&class.1, Some(&class.0), jdk) {
        Ok(class) => class,
        Err(refusal) => return (Err(refusal), vec![]),
    };
    let mut loader = Loader { class: &class, worlds, loaded: vec![] };
    let missing = |message| Err(Refusal { error: "java/lang/NoClassDefFoundError", message });
    (verify(&class, jdk, &mut loader).unwrap_or_else(missing), loader.loaded)
}

struct Loader<'a> {
    class: &'a ClassFile,
    worlds: &'a [&'a World],
    loaded: Vec<String>,
}

impl<'a> Loader<'a> {
    fn find(&self, name: &JavaStr) -> Option<&'a ClassFile> {
        let own = Some(self.class).filter(|it| it.name() == Some(name));
        own.or_else(|| self.worlds.iter().find_map(|world| world.find(name)))
    }

    /// The class and its superclasses, which in a damaged class may go round in a circle.
    fn load(&mut self, name: &JavaStr) -> Result<Vec<&'a ClassFile>, String> {
        let class = self.find(name).ok_or_else(|| name.to_string())?;
        if self.class.name() != Some(name) && !self.loaded.iter().any(|it| name == it) {
            self.loaded.push(name.to_string());
        }
        let parent = |it: &&'a ClassFile| self.find(it.constant_pool.class_name(it.super_class?)?);
        Ok(successors(Some(class), parent).take(50).collect())
    }
}

impl Hierarchy for Loader<'_> {
    type Stop = String;

    fn is_interface(&mut self, class: &JavaStr) -> Result<bool, String> {
        Ok(self.load(class)?[0].access_flags.contains(ClassFlags::INTERFACE))
    }

    fn is_subclass(&mut self, class: &JavaStr, ancestor: &JavaStr) -> Result<bool, String> {
        Ok(self.load(class)?.iter().any(|it| it.name() == Some(ancestor)))
    }

    fn superclasses(&mut self, class: &JavaStr) -> Result<Vec<JavaString>, String> {
        Ok(self.load(class)?[1..].iter().map(|it| it.name().unwrap().to_owned()).collect())
    }

    fn is_protected_elsewhere(
        &mut self,
        class: &JavaStr,
        name: &JavaStr,
        descriptor: &JavaStr,
    ) -> Result<bool, String> {
        let package =
            |it: &ClassFile| it.name().unwrap().rsplit_once('/').map(|it| it.0.to_owned());
        let declared = self.load(class)?.into_iter().find_map(|class| {
            let fields = class
                .fields
                .iter()
                .map(|it| (it.name_index, it.descriptor_index, it.access_flags.bits()));
            let methods = class
                .methods
                .iter()
                .map(|it| (it.name_index, it.descriptor_index, it.access_flags.bits()));
            let text = |index| class.constant_pool.utf8(index).unwrap();
            let member =
                fields.chain(methods).find(|it| text(it.0) == name && text(it.1) == descriptor)?;
            Some(
                member.2 & FieldFlags::PROTECTED.bits() != 0
                    && package(class) != package(self.class),
            )
        });
        Ok(declared == Some(true))
    }
}
