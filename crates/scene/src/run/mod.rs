//! Runs a program on a heap, one resumable piece at a time.
//!
//! A statement whose allocation does not fit stops with [`Halt::Collect`]. The collection runs, and
//! the statement is then simply run again: [`Flight`] remembers what it has already done.

mod claims;
mod limits;
mod names;
mod slots;
mod statements;
mod view;

use std::cell::Cell;
use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;

use heaplab_heap::Heap;
use heaplab_heap::message::Message;
use heaplab_heap::objects::ObjectId;
use heaplab_heap::serial::Placement;
use heaplab_heap::sort::sort_by_key;
use heaplab_heap::units::Bytes;
use heaplab_timeline::machine::{Action, Loop, Position, Watcher};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::problem::Problem;
use crate::symbols::Symbol;
use crate::syntax::{Kind, Program, Statement};
pub use limits::MAX_MEMORY;
pub(crate) use limits::MAX_WORK;
use limits::Meter;
use names::Names;
use slots::Slots;

#[derive(Clone)]
pub struct Scene {
    program: Rc<Program>,
    heap: Heap,
    names: Names,
    slots: Slots,
    queues: IndexSet<Symbol, FxBuildHasher>,
    next: usize,
    loops: Vec<Round>,
    state: State,
    flight: Flight,
    dropped: Vec<ObjectId>,
    registered: Option<ObjectId>,
    out_of_memory: bool,
    verdict: Verdict,
    failed_lines: FxHashSet<u32>,
    work: u64,
    /// The real memory of the names that this run has spelt out so far.
    spelt: Cell<usize>,
    memory_limit: usize,
}

/// How a run has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub claims: u64,
    pub false_claims: u64,
    /// The first failure of each false claim's line. Once the run has ended they are in line order.
    pub failures: Vec<Problem>,
    /// What stopped the run before its end.
    pub mistake: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Between,
    Running,
    Settling,
    Ended,
}

#[derive(Clone, Copy)]
struct Round {
    /// The index of the `repeat`.
    head: usize,
    number: u32,
    of: u32,
}

/// What the running statement has done so far.
#[derive(Clone, Default)]
struct Flight {
    /// The objects that it names, which are roots until it ends.
    held: Vec<ObjectId>,
    declared: Option<Symbol>,
    born: Option<(ObjectId, Placement)>,
    count: u64,
    cleared_soft: bool,
}

/// Why a statement stopped short.
enum Halt {
    Collect,
    OutOfMemory(Bytes),
    Mistake(Box<Problem>),
}

impl From<Box<Problem>> for Halt {
    fn from(problem: Box<Problem>) -> Halt {
        Halt::Mistake(problem)
    }
}

enum Progress {
    Done(Action),
    More(Action),
}

impl Scene {
    /// The run stops with a message once the machine would take more than `memory_limit` bytes.
    pub fn new(program: Rc<Program>, memory_limit: usize) -> Scene {
        Scene {
            heap: Heap::new(program.config.clone()),
            names: Names::default(),
            slots: Slots::new(program.symbols.intern("main")),
            queues: IndexSet::default(),
            next: 0,
            loops: Vec::new(),
            state: State::Between,
            flight: Flight::default(),
            dropped: Vec::new(),
            registered: None,
            out_of_memory: false,
            verdict: Verdict::default(),
            failed_lines: FxHashSet::default(),
            work: 0,
            spelt: Cell::new(0),
            memory_limit,
            program,
        }
    }

    /// Runs a text to its end, with nobody watching.
    pub fn check(text: &str) -> Scene {
        Scene::finished(Program::parse(text))
    }

    /// Runs a program to its end, with nobody watching.
    pub fn finished(program: Program) -> Scene {
        let mut scene = Scene::new(Rc::new(program), MAX_MEMORY);
        let _ = scene.resume(&mut ());
        scene
    }

    /// The same program, before its first statement.
    pub(crate) fn restarted(&self) -> Scene {
        Scene::new(Rc::clone(&self.program), self.memory_limit)
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    fn resume(&mut self, watcher: &mut impl Watcher) -> ControlFlow<()> {
        let program = Rc::clone(&self.program);
        loop {
            if self.heap.is_collecting() {
                self.collect(watcher)?;
            }
            let action = match (self.state, program.statements.get(self.next)) {
                (State::Ended, _) => return Continue(()),
                (State::Settling, _) => {
                    self.state = State::Between;
                    Action::Settled
                }
                (_, None) => self.end(program.mistake.clone()),
                (State::Between, Some(statement)) => self.begin(statement),
                (State::Running, Some(statement)) => self.go_on(statement),
            };
            self.work += 1;
            watcher.act(action)?;
        }
    }

    fn collect(&mut self, watcher: &mut impl Watcher) -> ControlFlow<()> {
        let roots = view::LiveRoots { slots: &self.slots, held: &self.flight.held };
        let mut meter =
            Meter { watcher, work: &mut self.work, cleared_soft: &mut self.flight.cleared_soft };
        self.heap.collect(&roots, &mut meter)
    }

    fn begin(&mut self, statement: &Statement) -> Action {
        self.state = State::Running;
        if matches!(statement.kind, Kind::Repeat { .. } | Kind::End | Kind::Expect(_)) {
            return self.go_on(statement);
        }
        self.dropped.clear();
        self.registered = None;
        self.out_of_memory &= matches!(statement.kind, Kind::Say(_));
        let within = self.loops.first().map(|outer| Loop {
            line: self.program.statements[outer.head].span.line,
            round: outer.number,
            rounds: outer.of,
        });
        Action::Began(Position { line: statement.span.line, within })
    }

    fn go_on(&mut self, statement: &Statement) -> Action {
        if let Some(message) = self.limit_passed() {
            let problem = Problem::new(statement.span, message, Message::new("scene.hint.fewer"));
            return self.end(Some(*problem));
        }
        let action = match self.execute(&statement.kind) {
            Ok(Progress::More(action)) => return action,
            Err(Halt::Collect) => {
                self.work += self.unseen_work();
                return Action::Busy;
            }
            Err(Halt::Mistake(problem)) => return self.end(Some(*problem)),
            Ok(Progress::Done(action)) => action,
            Err(Halt::OutOfMemory(wanted)) => {
                self.out_of_memory = true;
                Action::OutOfMemory { wanted }
            }
        };
        let mut held = std::mem::take(&mut self.flight.held);
        held.clear();
        self.flight = Flight { held, ..Flight::default() };
        self.next = self.successor(&statement.kind);
        self.state = if self.loops.is_empty() { State::Settling } else { State::Between };
        action
    }

    fn successor(&mut self, kind: &Kind) -> usize {
        match *kind {
            Kind::Repeat { rounds: 0, after } => return after,
            Kind::Repeat { rounds, .. } => {
                self.loops.push(Round { head: self.next, number: 1, of: rounds })
            }
            Kind::End => match self.loops.last_mut() {
                Some(round) if round.number < round.of => {
                    round.number += 1;
                    return round.head + 1;
                }
                _ => drop(self.loops.pop()),
            },
            _ => {}
        }
        self.next + 1
    }

    fn end(&mut self, mistake: Option<Problem>) -> Action {
        self.verdict.mistake = mistake;
        sort_by_key(&mut self.verdict.failures, |failure| failure.span.line.into());
        // A statement that a mistake cut short holds nothing any longer.
        self.flight = Flight::default();
        self.state = State::Ended;
        Action::Settled
    }
}
