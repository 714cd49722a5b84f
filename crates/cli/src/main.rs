//! The `heaplab` command. `docs/command.md` is its reference.

mod classes;
mod commands;
mod markdown;
mod source;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, panic, thread};

use clap::{Parser, Subcommand};
use encoding_rs::Encoding;
use heaplab_api::compile::STACK_BYTES;
use heaplab_api::{console, diagnostics, status};
use heaplab_heap::message::Message;
use heaplab_picture::Language;

use commands::{check, compile, javap, link, render, run};
use console::Console;
use status::Status;
use terminal::Streams;

const EXIT_CODES: &str = "Exit codes: 0 for success; 1 for a false claim, a flag that the JVM \
    refuses,\na compile error or a damaged class;\n\
    2 for a wrong call, a mistake in a scene, unreadable input or a limit.\n\
    A Java program that runs has the exit code that java would give.";

/// Checks, narrates and links to Heaplab scenes, and compiles, lists and runs Java.
#[derive(Parser)]
#[command(version, after_help = EXIT_CODES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// The language of the output: en, zh-Hans or zh-Hant [default: the locale's]
    #[arg(long, global = true, value_name = "TAG", value_parser = language)]
    lang: Option<Language>,

    /// The encoding of files that have no byte-order mark, such as gbk or big5
    #[arg(long, global = true, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

#[derive(Subcommand)]
enum Command {
    /// Run scenes, and the scene blocks of Markdown files, and check their claims
    Check(check::Arguments),
    /// Run a scene, telling each step, or a Java program as the java command does
    Run(run::Arguments),
    /// Draw a scene as SVG, PNG or an animated GIF
    Render(render::Arguments),
    /// Print the link that opens a scene in the page
    Link(link::Arguments),
    /// Compile Java to class files that a real JVM runs
    Compile(compile::Arguments),
    /// List class files, jars or compiled Java, as the JDK's javap does
    Javap(javap::Arguments),
}

/// The compiler needs a deeper stack than the first thread has.
fn main() -> ExitCode {
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(obey) {
        Ok(worker) => worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
        Err(cause) => {
            let why = Message::new("cli.no_stack").with("cause", cause);
            let language = locale_language().unwrap_or_default();
            ExitCode::from(Console::new(language, &mut Streams::new()).refuse(&why) as u8)
        }
    }
}

fn obey() -> ExitCode {
    let Arguments { command, lang, encoding } =
        Arguments::parse_from(in_our_spelling(env::args_os()));
    let (language, mut streams) =
        (lang.or_else(locale_language).unwrap_or_default(), Streams::new());
    let mut console = Console::new(language, &mut streams);
    let code = |status: Status| status as u8;
    let outcome = match command {
        Command::Check(arguments) => Ok(code(check::check(&arguments, encoding, &mut console))),
        Command::Run(arguments) => run::run(&arguments, encoding, &mut console),
        Command::Render(arguments) => render::render(&arguments, encoding, &mut console).map(code),
        Command::Link(arguments) => link::link(&arguments, encoding, lang, &mut console).map(code),
        Command::Compile(arguments) => {
            compile::compile(&arguments, encoding, &mut console).map(code)
        }
        Command::Javap(arguments) => javap::javap(&arguments, encoding, &mut console).map(code),
    };
    let exit_code = outcome.unwrap_or_else(|message| code(console.refuse(&message)));
    ExitCode::from(match streams.flush() {
        Ok(()) => exit_code,
        Err(why) => code(Console::new(language, &mut streams).refuse(&why)),
    })
}

/// Books give the JDK's long options one dash, which would be read as a row of short ones.
/// What follows `--` is not ours to respell.
fn in_our_spelling(words: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let mut are_options = true;
    words.map(move |word| match word.to_str().filter(|_| are_options) {
        Some("--") => {
            are_options = false;
            word
        }
        Some("-verbose") => "--verbose".into(),
        Some("-private") => "--private".into(),
        Some("-cp" | "-classpath") => "--class-path".into(),
        _ => word,
    })
}

/// As POSIX has it, the first variable that is set decides.
fn locale_language() -> Option<Language> {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
    Language::from_tag(&values.find(|value| !value.is_empty())?)
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("use en, zh-Hans or zh-Hant")
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("use a name such as utf-8, gbk, big5, utf-16le or windows-1252")
}
