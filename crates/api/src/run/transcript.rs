//! What a run prints. It is written as the run goes, so that a long run takes no more memory than
//! a short one.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Line;
use heaplab_picture::narration::Sentence;
use heaplab_scene::{Problem, Verdict};
use heaplab_timeline::moment::Story;

use crate::console::{Console, with_backticks};
use crate::diagnostics::print_score;

pub trait Transcript {
    /// All that is printed of a run that could not start. Stderr already has the reason.
    fn refuse(&mut self, _refusal: &Problem, _console: &mut Console) {}

    fn open(&mut self, _jdk: Jdk, _console: &mut Console) {}

    /// `log` is what the JVM logged during this step.
    fn step(&mut self, story: &Story, sentence: &Sentence, log: &[Line], console: &mut Console);

    /// Follows the last step. `log` is what the JVM logs as it exits.
    fn exit(&mut self, log: &[Line], console: &mut Console);

    fn close(&mut self, name: &str, verdict: &Verdict, console: &mut Console);
}

/// A transcript for people to read.
pub struct Prose;

impl Transcript for Prose {
    fn step(&mut self, story: &Story, sentence: &Sentence, log: &[Line], console: &mut Console) {
        let line = story.step.position.line;
        let number = if line == 0 { String::new() } else { line.to_string() };
        let margin = if story.caption.is_some() { '>' } else { '|' };
        let lead = sentence.lead.as_deref().unwrap_or_default();
        let words = with_backticks(&sentence.pieces);
        console.print(&format!("{number:>4} {margin} {lead}{words}"));
        print_log(log, console);
    }

    fn exit(&mut self, log: &[Line], console: &mut Console) {
        print_log(log, console);
    }

    fn close(&mut self, name: &str, verdict: &Verdict, console: &mut Console) {
        if verdict.claims > 0 {
            print_score(name, verdict, console);
        }
    }
}

fn print_log(log: &[Line], console: &mut Console) {
    log.iter().for_each(|line| console.print(&line.to_string()));
}
