//! Compiles Java with Heaplab's compiler, and runs it to its end.

use std::rc::Rc;

use heaplab_classfile::ClassFile;
use heaplab_heap::flags::configure_java;
use heaplab_heap::jdk::Jdk;
use heaplab_javac::{Options, Source, compile};
use heaplab_jvm::{Jvm, Launch, Status, Stream};
use heaplab_library::{BUNDLE, Library};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub out: String,
    pub err: String,
    pub status: Status,
}

/// The words after `// label:` in the first source that has such a line.
pub fn header<'a>(sources: &[Source<'a>], label: &str) -> Vec<&'a str> {
    let lines = sources.iter().flat_map(|source| source.text.lines().take(4));
    let mut values =
        lines.filter_map(|line| line.strip_prefix("// ")?.strip_prefix(label)?.strip_prefix(':'));
    values.next().map_or(Vec::new(), |value| value.split_whitespace().collect())
}

/// The JDK and the flags come from the sources' headers. Every collector is taken for Serial.
pub fn start(sources: &[Source]) -> Jvm {
    Jvm::new(launch(sources))
}

pub fn launch(sources: &[Source]) -> Launch {
    let jdk = header(sources, "jdk")
        .first()
        .and_then(|it| Jdk::from_number(it.parse().ok()?))
        .unwrap_or_default();
    let mut flags = header(sources, "flags");
    flags.retain(|flag| !(flag.starts_with("-XX:+Use") && flag.ends_with("GC")));
    let library = Library::open(BUNDLE).unwrap();
    let compiled = compile(sources, &library, Options { jdk: jdk as u8, is_forgiving: true });
    assert_eq!(compiled.errors, []);
    let has_main = |bytes: &[u8]| {
        let class = ClassFile::read(bytes).unwrap();
        class.methods.iter().any(|it| class.constant_pool.utf8(it.name_index).unwrap() == "main")
    };
    let main = compiled
        .classes
        .iter()
        .filter(|class| has_main(&class.bytes))
        .min_by_key(|class| !sources[class.file].name.contains(&class.name));
    let configured = configure_java(jdk, &flags).unwrap();
    Launch {
        config: configured.config,
        runtime: configured.runtime,
        flags: flags.iter().map(|flag| flag.to_string()).collect(),
        library: Rc::new(move |name| library.class_file(name).map(<[u8]>::to_vec)),
        main_class: main.unwrap().name.replace('/', "."),
        main_method: "main".into(),
        files: compiled
            .classes
            .into_iter()
            .map(|class| (class.name + ".class", class.bytes))
            .collect(),
        arguments: Vec::new(),
        memory_limit: 1 << 30,
    }
}

/// Runs in slices of this much work. A run that has not ended after two billion is cut short.
pub fn finish(mut jvm: Jvm, slice: u32) -> Outcome {
    jvm.close_input();
    let mut slices = (0..2_000_000_000 / slice).map(|_| jvm.run(slice, &mut ()));
    let status = slices.find(|&status| status != Status::Running).unwrap_or(Status::Running);
    let output = jvm.take_output();
    let [out, err] = [Stream::Out, Stream::Err].map(|wanted| {
        let bytes: Vec<u8> =
            output.iter().filter(|it| it.0 == wanted).flat_map(|it| it.1.clone()).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    });
    Outcome { out, err, status }
}
