//! Cuts a machine's stream of actions and events into steps.
//!
//! A small scene gets a step for each named object. In a large one the steps soon double in length,
//! so that 100,000 objects take a few dozen. The cuts depend on the run alone, never on how it is
//! sliced, so a step's number means the same in every replay.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use heaplab_heap::event::{Event, Fate, Observer, Stage};
use heaplab_heap::objects::{ObjectId, Objects, Strength};
use heaplab_heap::report::Pause;

use crate::machine::{Action, FinalizeEnding, Machine, Position, Watcher};
use crate::moment::MAX_UNFOLDED;
use crate::step::{Happening, Phase, Step, Tally};

/// This many things in a row are told one by one.
const TOLD_SINGLY: u32 = 24;
const PAUSES_KEPT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    Stepped,
    OutOfBudget,
    Ended,
}

/// A machine, and the last step that it completed.
#[derive(Clone)]
pub struct Stepper<M> {
    machine: M,
    cutter: Cutter<M>,
    pauses: VecDeque<Rc<Pause>>,
    pause_count: usize,
}

impl<M: Machine> Stepper<M> {
    pub fn new(machine: M) -> Stepper<M> {
        let cutter = Cutter {
            step: Step::default(),
            cut: false,
            pause_ended: false,
            budget: 0,
            position: Position::default(),
            actions: Pace::default(),
            last_action: Action::Busy,
            skipped: false,
            events: Pace::default(),
            tally: Tally::default(),
            tally_is_news: false,
            is_full: false,
            phase: Phase::Build,
            stage: Stage::Roots,
            machine: PhantomData,
        };
        Stepper { machine, cutter, pauses: VecDeque::new(), pause_count: 0 }
    }

    /// Runs to the end of the next step, spending a unit of `budget` on each action or event.
    pub fn advance(&mut self, budget: &mut u64) -> Advance {
        while *budget > 0 {
            self.cutter.budget = *budget;
            let flow = self.machine.run(&mut self.cutter);
            *budget = self.cutter.budget;
            if std::mem::take(&mut self.cutter.pause_ended) {
                self.keep_pause();
            }
            if std::mem::take(&mut self.cutter.cut) {
                return Advance::Stepped;
            }
            if flow.is_continue() {
                return Advance::Ended;
            }
        }
        Advance::OutOfBudget
    }

    pub fn machine(&self) -> &M {
        &self.machine
    }

    pub fn step(&self) -> &Step {
        &self.cutter.step
    }

    /// The latest pauses, oldest first.
    pub fn pauses(&self) -> &VecDeque<Rc<Pause>> {
        &self.pauses
    }

    /// All pauses so far, kept or not.
    pub fn pause_count(&self) -> usize {
        self.pause_count
    }

    fn keep_pause(&mut self) {
        if self.pauses.len() == PAUSES_KEPT {
            self.pauses.pop_front();
        }
        self.pauses.extend(self.machine.heap().last_pause().cloned().map(Rc::new));
        self.pause_count += 1;
    }
}

/// Counts things, and says when enough have gathered for a step.
#[derive(Clone, Default)]
struct Pace {
    steps: u32,
    gathered: u64,
}

impl Pace {
    fn is_single(&self) -> bool {
        self.steps < TOLD_SINGLY
    }

    /// Counts one more, and returns how many the step holds if it is now due.
    fn count(&mut self) -> Option<u64> {
        self.gathered += 1;
        let quota = 1 << (self.steps + 1).saturating_sub(TOLD_SINGLY).min(40);
        (self.gathered >= quota).then(|| {
            self.steps += 1;
            std::mem::take(&mut self.gathered)
        })
    }
}

#[derive(Clone)]
struct Cutter<M> {
    step: Step,
    cut: bool,
    pause_ended: bool,
    budget: u64,
    position: Position,
    actions: Pace,
    last_action: Action,
    skipped: bool,
    events: Pace,
    tally: Tally,
    /// The tally holds more than Reference objects, which are not worth a step by themselves.
    tally_is_news: bool,
    is_full: bool,
    phase: Phase,
    stage: Stage,
    machine: PhantomData<M>,
}

impl<M: Machine> Cutter<M> {
    fn cut(&mut self, happening: Happening, phase: Phase) {
        let has_tally = matches!(
            happening,
            Happening::Batch(_) | Happening::Event(Event::Finished(Stage::Reclaim))
        );
        let tally = if has_tally { self.take_tally() } else { Tally::default() };
        let index = self.step.index + 1;
        let is_full = self.is_full && phase.is_collection();
        let (position, skips_actions) = (self.position, std::mem::take(&mut self.skipped));
        self.step = Step { index, position, phase, is_full, happening, skips_actions, tally };
        self.cut = true;
    }

    fn take_tally(&mut self) -> Tally {
        self.tally_is_news = false;
        std::mem::take(&mut self.tally)
    }

    fn cut_actions(&mut self, count: u64) {
        let last = self.last_action;
        let phase = match last {
            Action::Finalized { .. } | Action::FinalizerIdle => Phase::Finalize,
            _ => Phase::Build,
        };
        let many = Happening::Actions { count, last };
        self.cut(if count == 1 { Happening::Action(last) } else { many }, phase);
    }

    fn skip_gathered(&mut self) {
        self.skipped |= std::mem::take(&mut self.actions.gathered) > 0;
    }

    fn see_object(&mut self, event: Event, object: ObjectId, objects: &Objects) {
        let header = &objects[object];
        let is_notable = match event {
            Event::Freed { .. } => false,
            Event::Reached { discovered: true, .. } => header.strength != Some(Strength::Final),
            Event::Cleared { .. } | Event::Enqueued { .. } | Event::Kept { .. } => true,
            _ => M::is_named(header.label),
        };
        if is_notable && self.events.is_single() {
            self.events.count();
            return self.cut(Happening::Event(event), self.phase);
        }
        if !matches!(event, Event::Kept { .. }) {
            self.add_to_tally(event, object, objects);
            self.tally_is_news |= is_notable || header.strength.is_none();
        }
        if is_notable && self.events.count().is_some() && self.tally_is_news {
            self.cut(Happening::Batch(self.stage), self.phase);
        }
    }

    fn add_to_tally(&mut self, event: Event, object: ObjectId, objects: &Objects) {
        let tally = &mut self.tally;
        tally.count += 1;
        tally.bytes += objects[object].size();
        tally.references.count(&objects[object]);
        if let Event::Reached { fate, .. } = event {
            tally.promoted += u64::from(matches!(fate, Fate::Promoted { .. }));
            tally.stranded += u64::from(fate == Fate::Stranded);
        }
        if tally.named.len() < MAX_UNFOLDED && M::is_named(objects[object].label) {
            tally.named.push(object);
        }
    }

    fn finish_stage(&mut self, stage: Stage) {
        if stage == Stage::Reclaim {
            self.cut(Happening::Event(Event::Finished(stage)), self.phase);
        } else if self.tally_is_news {
            self.cut(Happening::Batch(stage), self.phase);
        }
        self.take_tally();
        self.events = Pace::default();
        self.stage = stage.next();
        self.phase = match (self.stage, self.is_full) {
            (Stage::Roots | Stage::Trace, true) => Phase::Mark,
            (Stage::Roots | Stage::Trace, false) => Phase::Copy,
            (Stage::Reclaim | Stage::Compact, true) => Phase::Compact,
            (Stage::Reclaim | Stage::Compact, false) => Phase::Swap,
            _ => Phase::References,
        };
    }

    #[inline]
    fn spend(&mut self) -> ControlFlow<()> {
        self.budget -= 1;
        if self.cut || self.pause_ended || self.budget == 0 { Break(()) } else { Continue(()) }
    }
}

impl<M: Machine> Observer for Cutter<M> {
    #[inline]
    fn see(&mut self, event: Event, objects: &Objects) -> ControlFlow<()> {
        match event {
            Event::Passed => {}
            Event::Reached { object, .. }
            | Event::Freed { object }
            | Event::Slid { object, .. }
            | Event::Finalizable { object }
            | Event::Kept { reference: object }
            | Event::Cleared { reference: object, .. }
            | Event::Enqueued { reference: object, .. } => self.see_object(event, object, objects),
            Event::Finished(stage) => self.finish_stage(stage),
            Event::MinorStarted { .. } | Event::FullStarted { .. } => {
                self.is_full = matches!(event, Event::FullStarted { .. });
                self.skip_gathered();
                self.stage = Stage::Roots;
                self.cut(Happening::Event(event), Phase::Roots);
                self.phase = if self.is_full { Phase::Mark } else { Phase::Copy };
            }
            Event::DeadWood { .. } if !self.events.is_single() => {}
            Event::DeadWood { .. } => {
                self.events.count();
                self.cut(Happening::Event(event), self.phase);
            }
            Event::PauseEnded => {
                self.pause_ended = true;
                self.cut(Happening::Event(event), self.phase);
            }
            Event::Swapped | Event::Threshold { .. } | Event::Resized { .. } => {
                self.cut(Happening::Event(event), self.phase);
            }
        }
        self.spend()
    }
}

impl<M: Machine> Watcher for Cutter<M> {
    #[inline]
    fn act(&mut self, action: Action) -> ControlFlow<()> {
        match action {
            Action::Began(position) => self.position = position,
            Action::Busy => {}
            Action::Linked => self.skipped = true,
            Action::Settled => {
                let gathered = std::mem::take(&mut self.actions).gathered;
                if gathered > 0 {
                    self.cut_actions(gathered);
                }
            }
            // These two change the rest of the run, so neither may be lost among many.
            Action::OutOfMemory { .. } if !self.actions.is_single() => {
                self.skip_gathered();
                self.cut(Happening::Action(action), Phase::Build);
            }
            Action::Finalized { ending: FinalizeEnding::Blocked, .. }
                if !self.actions.is_single() =>
            {
                self.last_action = action;
                let gathered = std::mem::take(&mut self.actions.gathered);
                self.cut_actions(gathered + 1);
            }
            _ => {
                self.last_action = action;
                if let Some(count) = self.actions.count() {
                    self.cut_actions(count);
                }
            }
        }
        self.spend()
    }
}
