//! Calls Heaplab's compiler, and outlives its panics and hangs.

use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::Duration;

use heaplab_javac::{Diagnostic, Options, Source};
use heaplab_library::{BUNDLE, Library};

use crate::support::{brief, in_pairs};
use crate::unit::{Error, Outcome, Unit, line_at};

const STACK_BYTES: usize = 64 << 20;
/// Enough for a debug build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::open(BUNDLE).unwrap());

/// Compiles as strictly as javac.
pub fn compile_all(jdk: u8, units: &[&Unit]) -> Vec<Outcome> {
    in_pairs(units, |unit| compile(unit, Options { jdk, is_forgiving: false }))
}

pub fn compile(unit: &Unit, options: Options) -> Outcome {
    let (sender, receiver) = mpsc::channel();
    let unit = unit.clone();
    // A stack overflow ends the whole process, and only the thread's name says where.
    let builder = thread::Builder::new().name(unit.name.clone()).stack_size(STACK_BYTES);
    let worker = builder.spawn(move || sender.send(outcome(&unit, options)).is_ok()).unwrap();
    match receiver.recv_timeout(PATIENCE) {
        Ok(outcome) => outcome,
        Err(mpsc::RecvTimeoutError::Timeout) => Outcome::Crashed("it hangs".into()),
        Err(mpsc::RecvTimeoutError::Disconnected) => {
            let panic = worker.join().unwrap_err();
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied());
            Outcome::Crashed(brief(text.unwrap_or("a panic"), 200))
        }
    }
}

fn outcome(unit: &Unit, options: Options) -> Outcome {
    let sources: Vec<Source> =
        unit.files.iter().map(|file| Source { name: &file.name, text: &file.text }).collect();
    let compiled = heaplab_javac::compile(&sources, &*LIBRARY, options);
    if compiled.errors.is_empty() {
        return Outcome::Accepted(
            compiled.classes.into_iter().map(|class| (class.name, class.bytes)).collect(),
        );
    }
    let error = |Diagnostic { file, problem }: Diagnostic| {
        let text = sources[file].text;
        // This panics, as a view would, if the span is not a piece of the source.
        let place = brief(problem.span.text(text), 40);
        let arguments = problem.message.arguments.iter().map(|(_, it)| format!(" {it:?}"));
        Error {
            line: line_at(text, problem.span.start as usize),
            key: problem.message.key.into(),
            detail: format!(" at `{place}` {}", brief(&arguments.collect::<String>(), 160)),
        }
    };
    Outcome::Refused(compiled.errors.into_iter().map(error).collect())
}
