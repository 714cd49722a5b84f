//! `heaplab javap`.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use heaplab_heap::message::Message;
use heaplab_javac::ClassPath;
use heaplab_listing::jar::{Budget, Class};
use heaplab_listing::{Listing, javap};

use super::compile::Compiler;
use crate::classes::{self, files_under, has_extension};
use crate::console::{Console, with_backticks};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// Class files, jars, folders, Java to compile first, or names such as java.util.ArrayList
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Show the instructions
    #[arg(short, long)]
    code: bool,

    /// Show the tables of lines and local variables
    #[arg(short, long)]
    lines: bool,

    /// Show descriptors
    #[arg(short, long)]
    signatures: bool,

    /// Show private members too
    #[arg(short, long)]
    private: bool,

    /// Show all of the above but private members, and the constant pool and every attribute
    #[arg(short, long)]
    verbose: bool,

    /// Explain each declaration, instruction and constant in a line; implies -c
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    compiler: Compiler,
}

pub fn javap(
    arguments: &Arguments,
    encoding: &'static Encoding,
    console: &mut Console,
) -> Result<Status, Message> {
    let (sources, others): (Vec<_>, Vec<_>) =
        arguments.files.iter().cloned().partition(|path| is_source(path));
    let (mut status, mut budget) = (Status::Success, Budget::default());
    if !sources.is_empty() {
        let (outcome, classes) = arguments.compiler.run(&sources, encoding, console)?;
        let listed = classes
            .into_iter()
            .map(|class| list(&format!("{}.class", class.name), class.bytes, arguments, console));
        status = listed.fold(outcome, Status::max);
    }
    for path in others {
        status = match read(&path, &arguments.compiler, &mut budget) {
            Ok(classes) => (classes.into_iter())
                .map(|Class { name, bytes }| list(&name, bytes, arguments, console))
                .fold(status, Status::max),
            Err(why) => console.refuse(&why),
        };
    }
    Ok(status)
}

/// A folder stands for its class files, or for its sources if it has only those.
fn is_source(path: &Path) -> bool {
    let holds = |extension| files_under(path, extension).is_ok_and(|files| !files.is_empty());
    if path.is_dir() {
        !holds("class") && holds("java")
    } else {
        has_extension(path, "java") || path == Path::new("-")
    }
}

/// Each class is named as messages should call it.
fn read(path: &Path, compiler: &Compiler, budget: &mut Budget) -> Result<Vec<Class>, Message> {
    let name = path.display().to_string();
    if !path.exists() {
        let (search_path, file) = (compiler.search_path()?, path.with_added_extension("class"));
        // `Map.Entry` is `Map$Entry`.
        let nested =
            |name: &String| name.rsplit_once('/').map(|(outer, own)| format!("{outer}${own}"));
        let internal = name.replace('.', "/");
        let mut names = std::iter::successors(Some(internal.clone()), nested);
        if file.is_file() {
            return read(&file, compiler, budget);
        } else if let Some(bytes) = names.find_map(|it| search_path.class(&it)) {
            return Ok(vec![Class { name, bytes: bytes.to_vec() }]);
        } else if search_path.lacks_class(&internal) {
            return Err(Message::new("compile.library_class").with("name", name));
        }
    }
    if !path.is_dir() && !has_extension(path, "jar") && !has_extension(path, "zip") {
        return Ok(vec![Class { name, bytes: classes::read(path, budget)? }]);
    }
    let mut classes = classes::read_all(path, budget)?;
    let joint = if path.is_dir() { "/" } else { "!/" };
    for class in &mut classes {
        class.name = format!("{}{joint}{}.class", name.trim_end_matches('/'), class.name);
    }
    if classes.is_empty() {
        Err(Message::new("listing.jar.empty").with("file", name))
    } else {
        Ok(classes)
    }
}

fn list(name: &str, bytes: Vec<u8>, arguments: &Arguments, console: &mut Console) -> Status {
    let &Arguments { code, lines, signatures, private, verbose, explain, .. } = arguments;
    if !console.is_open() {
        return Status::Success;
    } else if verbose {
        console.print(&format!("Classfile {name}"));
        console.print(&format!("  size {} bytes", bytes.len()));
    }
    let options =
        javap::Options { code: code || explain, lines, descriptors: signatures, private, verbose };
    let (listing, language) = (Listing::of(bytes), console.language);
    for line in javap::lines(&listing, options) {
        console.print(&line.text);
        if let Some(meaning) = line.meaning.filter(|_| explain) {
            let meaning = with_backticks(&language.sentence(meaning));
            console.print(&format!("{:1$}// {meaning}", "", line.margin));
        }
    }
    let statuses = listing.faults.into_iter().map(|fault| {
        let is_limit = fault.message.key == "listing.too_long";
        console.refuse(
            &Message::new("cli.in_file").with("file", name).with_phrase("message", fault.message),
        );
        if is_limit { Status::Error } else { Status::Failure }
    });
    statuses.max().unwrap_or(Status::Success)
}
