//! Runs the compiler on the reader's files, so that not even its panic takes the page down.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use heaplab_api::compile::{Build, Options, compile, place};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_javac::{Diagnostic, Problem, Source};
use heaplab_library::Library;
use heaplab_picture::Language;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::examples::EXAMPLES;
use super::work::{SourceFile, Work};
use crate::browser::{storage, window};

/// Holds a program's fingerprint from when its compile starts until it ends. One that is found there
/// hung or crashed the compiler, and must not do so again at each reload.
const SUSPECT: &str = "heaplab.java.compiling.v1";

/// An error or a note, placed as the editor counts.
#[derive(Debug, PartialEq)]
pub struct Finding {
    pub is_error: bool,
    /// A file's id.
    pub file: u32,
    pub line: u32,
    pub column: u32,
    /// In UTF-16 units.
    pub units: Range<u32>,
    pub problem: Problem,
}

pub fn build(work: &Work, library: Rc<Library<'static>>) -> Result<Build, Message> {
    let mark = work.fingerprint();
    if storage::load(SUSPECT) == Some(mark) {
        return Err(Message::new("tab.suspect"));
    }
    storage::save(SUSPECT, &mark);
    let files = work.files.clone();
    let jdk = work.jdk.and_then(|number| Jdk::from_number(number.into()));
    let built = measured("compile", || {
        guarded(move || {
            let sources: Vec<_> =
                files.iter().map(|it| Source { name: &it.name, text: &it.text }).collect();
            compile(&sources, &*library, Options { jdk, is_forgiving: true })
        })
    });
    built.inspect(|_| acquit()).unwrap_or_else(|| Err(Message::new("tab.crashed")))
}

/// Lets the next compile run, whatever became of the last.
pub fn acquit() {
    storage::save(SUSPECT, &false);
}

/// A browser translates each function of the compiler at its first call, which takes far longer than
/// compiling. So this compiles the examples, one to a task, before the reader has pasted anything.
pub async fn rehearse(library: Rc<Library<'static>>) {
    for example in EXAMPLES {
        TimeoutFuture::new(0).await;
        let source = Source { name: example.file, text: &example.text(Language::English) };
        let _ = compile(&[source], &*library, Options { jdk: None, is_forgiving: true });
    }
}

/// The errors, and then the notes.
pub fn findings(build: &Build, files: &[SourceFile]) -> Rc<[Finding]> {
    let finding = |Diagnostic { file, problem }: &Diagnostic, is_error| {
        let SourceFile { id, text, .. } = &files[*file];
        let units = |offset: u32| {
            text[..text.floor_char_boundary(offset as usize)].encode_utf16().count() as u32
        };
        let heaplab_scene::Span { line, column, .. } = place(text, problem.span);
        let units = units(problem.span.start)..units(problem.span.end);
        Finding { is_error, file: *id, line, column, units, problem: problem.clone() }
    };
    let errors = build.errors.iter().map(|error| finding(error, true));
    errors.chain(build.notes.iter().map(|note| finding(note, false))).collect()
}

/// A panic or a full stack is a trap, which only JavaScript can catch, so the work is called through
/// it. The compiler leaves nothing half changed, and so a trap costs only the memory that it held.
pub fn guarded<T: 'static>(work: impl FnOnce() -> T + 'static) -> Option<T> {
    let outcome = Rc::new(Cell::new(None));
    let slot = outcome.clone();
    let call: Function = Closure::once_into_js(move || slot.set(Some(work()))).unchecked_into();
    call.call0(&JsValue::NULL).ok().and_then(|_| outcome.take())
}

/// Leaves the latest time in the browser's performance timeline, where the benchmark reads it.
fn measured<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let Some(performance) = window().performance() else { return work() };
    performance.clear_measures_with_measure_name(name);
    let _ = performance.mark(name);
    let outcome = work();
    let _ = performance.measure_with_start_mark(name, name);
    performance.clear_marks_with_mark_name(name);
    outcome
}
