//! `heaplab compile`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use encoding_rs::Encoding;
use heaplab_api::compile::{Options, check_size};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_javac::CompiledClass;

use super::jdk;
use crate::classes::{SearchPath, files_under, has_extension};
use crate::console::Console;
use crate::source::Source;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// Java files, folders that hold them, or - for stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Where to write the class files, in a folder for each package
    #[arg(short = 'd', long, value_name = "DIR")]
    directory: PathBuf,

    #[command(flatten)]
    compiler: Compiler,
}

#[derive(clap::Args)]
pub struct Compiler {
    /// The JDK that must run the classes: 8, 17, 21 or 25 [default: that of a leading `// jdk: N`,
    /// or else the oldest that has all that the program uses]
    #[arg(long, value_name = "N", value_parser = jdk)]
    jdk: Option<Jdk>,

    /// Refuse missing imports and bare code as javac does, in place of mending them
    #[arg(long)]
    strict: bool,

    /// Folders and jars to search before the class library, joined as in PATH
    #[arg(long, alias = "classpath", value_name = "PATH")]
    class_path: Option<OsString>,
}

pub fn compile(
    arguments: &Arguments,
    encoding: &'static Encoding,
    console: &mut Console,
) -> Result<Status, Message> {
    let (status, classes) = arguments.compiler.run(&arguments.files, encoding, console)?;
    let paths = classes.iter().map(|class| path_of(&class.name, &arguments.directory));
    for (path, class) in paths.collect::<Result<Vec<_>, _>>()?.iter().zip(&classes) {
        let folder = path.parent().unwrap_or(&arguments.directory);
        fs::create_dir_all(folder).and_then(|()| fs::write(path, &class.bytes)).map_err(
            |cause| {
                Message::new("cli.cannot_write").with("file", path.display()).with("cause", cause)
            },
        )?;
    }
    Ok(status)
}

impl Compiler {
    /// Compiles the files together, and shows their errors and notes.
    pub fn run(
        &self,
        paths: &[PathBuf],
        encoding: &'static Encoding,
        console: &mut Console,
    ) -> Result<(Status, Vec<CompiledClass>), Message> {
        let (files, class_path) = (read_sources(paths, encoding)?, self.search_path()?);
        let sources: Vec<_> = files
            .iter()
            .map(|Source { name, text }| heaplab_javac::Source { name, text })
            .collect();
        let options = Options { jdk: self.jdk, is_forgiving: !self.strict };
        let build = heaplab_api::compile::compile(&sources, &class_path, options)?;
        Ok((build.report(&sources, console), build.classes))
    }

    pub fn search_path(&self) -> Result<SearchPath, Message> {
        let paths = self.class_path.iter().flat_map(env::split_paths);
        SearchPath::open(paths.filter(|path| !path.as_os_str().is_empty()))
    }
}

/// A file that is named twice, or also lies in a named folder, is read once.
fn read_sources(paths: &[PathBuf], encoding: &'static Encoding) -> Result<Vec<Source>, Message> {
    let (mut sources, mut seen, mut bytes) = (Vec::new(), HashSet::new(), 0);
    for path in paths {
        let refusal = |key| Err(Message::new(key).with("file", path.display()));
        let files = if path.is_dir() { files_under(path, "java")? } else { vec![path.clone()] };
        if files.is_empty() {
            return refusal("cli.no_sources");
        } else if has_extension(path, "class") || has_extension(path, "jar") {
            return refusal("cli.not_source");
        }
        for file in files {
            if seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())) {
                let source = Source::read_any(&file, encoding)?;
                bytes += source.text.len();
                check_size(bytes)?;
                sources.push(source);
            }
        }
    }
    Ok(sources)
}

/// A class may be named after its file, so its name is not trusted to stay inside the folder.
fn path_of(class: &str, folder: &Path) -> Result<PathBuf, Message> {
    let file = PathBuf::from(format!("{class}.class"));
    if file.components().all(|part| matches!(part, Component::Normal(_))) {
        Ok(folder.join(file))
    } else {
        Err(Message::new("cli.bad_class_name").with("name", class))
    }
}

#[test]
fn no_class_name_leads_out_of_the_folder() {
    let path = |class| path_of(class, Path::new("out")).ok();
    assert_eq!(path("a/B$1"), Some("out/a/B$1.class".into()));
    assert_eq!(["../B", "/tmp/B", "a/../../B"].map(path), [None, None, None]);
}
