//! Finds the methods that a run can start in.

use std::fmt;

use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::{ClassFile, Method};

/// A file on the class path, by its path there, such as `demo/A.class`.
pub type File = (String, Vec<u8>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryPoint {
    /// With dots.
    pub class: String,
    pub method: String,
}

impl EntryPoint {
    pub fn main_of(class: &str) -> EntryPoint {
        EntryPoint { class: class.to_string(), method: "main".to_string() }
    }

    pub fn is_main(&self) -> bool {
        self.method == "main"
    }
}

/// As `--main` takes it.
impl fmt::Display for EntryPoint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.is_main() {
            true => formatter.write_str(&self.class),
            false => write!(formatter, "{}.{}", self.class, self.method),
        }
    }
}

/// Every `main` that a JDK can launch. If there is none, every static method without parameters.
pub fn entry_points(files: &[File]) -> Vec<EntryPoint> {
    let mut all = callable(files);
    if all.iter().any(EntryPoint::is_main) {
        all.retain(EntryPoint::is_main);
    }
    all
}

/// Both kinds, in the order of the files and of their methods.
pub fn callable(files: &[File]) -> Vec<EntryPoint> {
    let mut all = Vec::new();
    for (name, class) in classes(files) {
        let methods =
            class.iter().flat_map(|class| class.methods.iter().map(move |it| (class, it)));
        let names = methods.filter_map(|(class, method)| name_if_callable(class, method));
        all.extend(names.map(|method| EntryPoint { class: name.clone(), method }));
    }
    // A class may have both forms of `main`.
    let mut seen = rustc_hash::FxHashSet::default();
    all.retain(|entry| seen.insert((entry.class.clone(), entry.method.clone())));
    all
}

/// Each class's dotted name, and its contents unless it is damaged or lies in the wrong folder.
pub fn classes(files: &[File]) -> impl Iterator<Item = (String, Option<ClassFile>)> {
    files.iter().filter_map(|(path, bytes)| {
        let name = path.strip_suffix(".class")?;
        let is_in_place = |class: &ClassFile| class.name().is_some_and(|own| own == name);
        Some((name.replace('/', "."), ClassFile::read(bytes).ok().filter(is_in_place)))
    })
}

fn name_if_callable(class: &ClassFile, method: &Method) -> Option<String> {
    let pool = &class.constant_pool;
    let name = pool.utf8(method.name_index)?.as_str_lossy();
    let descriptor = pool.utf8(method.descriptor_index)?.as_str_lossy();
    let flags = method.access_flags;
    let is_callable = match &*name {
        // Since JDK 25 it need be neither public nor static, nor take the arguments.
        "main" => {
            matches!(&*descriptor, "([Ljava/lang/String;)V" | "()V")
                && !flags.intersects(MethodFlags::PRIVATE | MethodFlags::ABSTRACT)
        }
        "<clinit>" => false,
        "values" if descriptor.starts_with("()[") => false,
        _ => flags.contains(MethodFlags::STATIC) && descriptor.starts_with("()"),
    };
    (is_callable && !flags.contains(MethodFlags::SYNTHETIC)).then(|| name.into_owned())
}
