//! All that comes before the JVM's first instruction: compiling, choosing and configuring.

use std::rc::Rc;

use heaplab_classfile::flags::ClassFlags;
use heaplab_classfile::{ClassFile, Version};
use heaplab_heap::flags::configure_java;
use heaplab_heap::flags::java::{Fix, JavaConfigured, Notice};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_javac::{ClassPath, CompiledClass, Source, Span};
use heaplab_jvm::{Jvm, Launch};
use heaplab_library::Library;
use heaplab_scene::Problem;

use super::entry::{EntryPoint, File};
use super::running::Running;
use super::{choice, comments};
use crate::compile::{self, Build, place};
use crate::console::{Console, with_backticks};
use crate::diagnostics::Diagnostics;
use crate::status::Status;
use crate::text::Text;

/// Real memory, in bytes.
pub const MAX_MEMORY: usize = 1 << 30;

pub struct Program<'a> {
    pub sources: &'a [Source<'a>],
    /// Classes that are already compiled, and resources. A source's classes come before them.
    pub files: Vec<File>,
    /// What the sources are compiled against: the classes among `files`, and the library.
    pub class_path: &'a dyn ClassPath,
    pub library: Rc<Library<'static>>,
}

#[derive(Clone, Debug, Default)]
pub struct JavaOptions {
    pub jdk: Option<Jdk>,
    /// Replaces the flags in the comments, even when it is empty.
    pub flags: Option<String>,
    /// `CLASS`, or `CLASS.method`.
    pub main: Option<String>,
    pub arguments: Vec<String>,
}

/// Starts the program, or says why not.
///
/// What `java` would not print goes to the console as notes, so that stderr is that of `java`.
pub fn launch(
    program: Program,
    options: &JavaOptions,
    console: &mut Console,
) -> Result<Running, Status> {
    let Program { sources, files: given, class_path, library } = program;
    let build = build(sources, class_path, options.jdk, console)?;
    let jdk = options.jdk.unwrap_or_else(|| given.iter().map(jdk_for).fold(build.jdk, Jdk::max));
    let mut files: Vec<File> = build.classes.iter().map(file_of).chain(given).collect();
    let mut seen = rustc_hash::FxHashSet::default();
    files.retain(|(path, _)| seen.insert(path.clone()));

    let sets = comments::flag_sets(sources);
    let entry = match &options.main {
        // As `java` does when it cannot find the main class.
        Some(name) => choice::named_entry(&files, name)
            .map_err(|why| console.refuse(&why).min(Status::Failure))?,
        None => choice::default_entry(&files, &favourites(sources, &build.classes, &sets))
            .map_err(|why| console.refuse(&why))?,
    };
    let (text, flags) = match &options.flags {
        Some(line) => (Text::new("--flags", line), comments::words(line, 0)),
        None => {
            let file = build.classes.iter().find(|it| dotted(it) == entry.class).map(|it| it.file);
            let set = choice::default_flags(&sets, &files, &entry, file)
                .map_err(|why| console.refuse(&why))?;
            if let Some(others) = choice::other_flags(&sets, set) {
                console.as_notes(|notes| {
                    notes.complain(&with_backticks(&notes.language.pieces(&others)))
                });
            }
            let text = |file: usize| Text::new(sources[file].name, sources[file].text);
            set.map_or((Text::new("", ""), Vec::new()), |set| (text(set.file), set.flags.clone()))
        }
    };
    let configured = configure(jdk, text, &flags, console)?;
    let flags = flags.into_iter().map(|(flag, _)| flag).collect();
    Ok(start(files, library, entry, flags, configured, options.arguments.clone()))
}

/// The last step of [`launch`], for a caller that has compiled, chosen and configured by itself.
pub fn start(
    files: Vec<File>,
    library: Rc<Library<'static>>,
    entry: EntryPoint,
    flags: Vec<String>,
    JavaConfigured { config, runtime, .. }: JavaConfigured,
    arguments: Vec<String>,
) -> Running {
    let jdk = config.jdk;
    let EntryPoint { class: main_class, method: main_method } = entry.clone();
    let jvm = Jvm::new(Launch {
        config,
        runtime,
        flags: flags.clone(),
        library: Rc::new(move |name| library.class_file(name).map(<[u8]>::to_vec)),
        files,
        main_class,
        main_method,
        arguments,
        memory_limit: MAX_MEMORY,
    });
    Running { jvm, jdk, entry, flags, stopped_by: None }
}

fn build(
    sources: &[Source],
    class_path: &dyn ClassPath,
    jdk: Option<Jdk>,
    console: &mut Console,
) -> Result<Build, Status> {
    if sources.is_empty() {
        return Ok(Build::default());
    }
    let options = compile::Options { jdk, is_forgiving: true };
    let build =
        compile::compile(sources, class_path, options).map_err(|why| console.refuse(&why))?;
    if !build.errors.is_empty() {
        return Err(build.report(sources, console));
    }
    console.as_notes(|notes| build.report(sources, notes));
    Ok(build)
}

/// The oldest JDK that runs this file, if it is a class.
fn jdk_for((path, bytes): &File) -> Jdk {
    let is_class =
        path.ends_with(".class") && !path.starts_with("META-INF/") && path != "module-info.class";
    let major = match bytes[..] {
        [0xca, 0xfe, 0xba, 0xbe, _, _, high, low, ..] if is_class => {
            u16::from_be_bytes([high, low])
        }
        _ => 0,
    };
    let runs_it = |&jdk: &Jdk| Version::of_jdk(jdk as u8).major_version >= major;
    Jdk::ALL.into_iter().find(runs_it).unwrap_or(Jdk::V25)
}

/// Where to look for the `main` that is meant, if there are several: in the file with a header,
/// or else the first; and in each, first in the class that it is named for.
pub(super) fn favourites(
    sources: &[Source],
    classes: &[CompiledClass],
    sets: &[comments::FlagSet],
) -> Vec<Vec<String>> {
    let file = sets.iter().find(|set| set.is_header).map_or(0, |set| set.file);
    let Some(source) = sources.get(file) else { return Vec::new() };
    let stem = source.name.rsplit(['/', '\\']).next().and_then(|name| name.strip_suffix(".java"));
    let own = || classes.iter().filter(|class| class.file == file);
    let is_public = |class: &&CompiledClass| {
        let flags = ClassFile::read(&class.bytes).map(|class| class.access_flags);
        !class.name.contains('$') && flags.is_ok_and(|it| it.contains(ClassFlags::PUBLIC))
    };
    vec![
        own().filter(|class| class.name.rsplit('/').next() == stem).map(dotted).collect(),
        own().filter(is_public).map(dotted).collect(),
        own().map(dotted).collect(),
    ]
}

pub(super) fn file_of(class: &CompiledClass) -> File {
    (format!("{}.class", class.name), class.bytes.clone())
}

pub(super) fn dotted(class: &CompiledClass) -> String {
    class.name.replace('/', ".")
}

/// Prints what `java` would about the flags, which stand in `text`.
fn configure(
    jdk: Jdk,
    text: Text,
    flags: &[(String, Span)],
    console: &mut Console,
) -> Result<JavaConfigured, Status> {
    let diagnostics = Diagnostics::new(text.clone());
    let show = |heading, notice: &Notice, console: &mut Console| {
        let span = place(text.content, flags.get(notice.index).map_or(Span::default(), |it| it.1));
        let suggestion = match (&notice.suggestion, &notice.fix) {
            (None, Some(Fix::Replace(flag))) => {
                Some(Message::new("launch.write").with("flag", flag))
            }
            (suggestion, _) => suggestion.clone(),
        };
        diagnostics.show(
            heading,
            &Problem { span, message: notice.message.clone(), suggestion },
            console,
        );
    };
    match configure_java(jdk, &Vec::from_iter(flags.iter().map(|(flag, _)| flag.as_str()))) {
        Ok(configured) => {
            console.as_notes(|notes| {
                configured.remarks.iter().for_each(|it| show("cli.remark", it, notes))
            });
            configured.printed.iter().for_each(|it| console.pass_on(it.stream, it.text.as_bytes()));
            Ok(configured)
        }
        Err(refusal) if refusal.printed.is_empty() => {
            show("cli.mistake", &refusal, console);
            Err(Status::Error)
        }
        Err(refusal) => {
            refusal.printed.iter().for_each(|it| console.pass_on(it.stream, it.text.as_bytes()));
            console.as_notes(|notes| show("cli.mistake", &refusal, notes));
            Err(Status::Failure)
        }
    }
}
