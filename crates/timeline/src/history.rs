//! Reaches any step of a run, forwards or backwards, by a checkpoint and replay.
//!
//! A scout runs ahead once, to write the outline and drop checkpoints. A cursor stands on the step
//! that is shown. Both work in slices of a size that the caller picks.

use crate::machine::Machine;
use crate::outline::Outline;
use crate::stepper::{Advance, Stepper};

/// What one machine may take. The scout, the cursor, the checkpoints and an inspector's copy each
/// take as much, which makes the 1 GB that a run may use.
pub const MACHINE_MEMORY: usize = 256 << 20;
const MAX_CHECKPOINTS: usize = 64;
/// Replaying this much work takes about a millisecond in a browser.
const FIRST_INTERVAL: u64 = 5_000;

/// A step, named in a way that holds before the run is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Step(usize),
    /// So many steps into the statement or loop on this line, or its last if it has fewer.
    Within {
        line: u32,
        steps: usize,
    },
    End,
}

impl Goal {
    /// The last step of the statement on this line, or of the nearest one above it.
    pub fn after(line: u32) -> Goal {
        Goal::Within { line, steps: usize::MAX }
    }
}

pub struct Timeline<M> {
    scout: Stepper<M>,
    scout_ended: bool,
    outline: Outline,
    /// In the order of their steps. The first is step 0.
    checkpoints: Vec<Stepper<M>>,
    interval: u64,
    since_checkpoint: u64,
    cursor: Stepper<M>,
    /// The cursor has run on from its step, and not yet reached the next.
    cursor_is_between: bool,
    goal: Option<Goal>,
}

impl<M: Machine> Timeline<M> {
    pub fn new(machine: M) -> Timeline<M> {
        let start = Stepper::new(machine);
        let mut outline = Outline::default();
        outline.add(start.step(), start.machine().heap().generations().usage());
        Timeline {
            scout: start.clone(),
            scout_ended: false,
            outline,
            checkpoints: vec![start.clone()],
            interval: FIRST_INTERVAL,
            since_checkpoint: 0,
            cursor: start,
            cursor_is_between: false,
            goal: None,
        }
    }

    /// Sets the step to show. It is reached by [`Timeline::work`].
    pub fn seek(&mut self, goal: Goal) {
        self.goal = Some(goal);
    }

    /// Does about `budget` units of work: towards the goal first, and then on the outline.
    pub fn work(&mut self, mut budget: u64) {
        while budget > 0 && !self.is_idle() {
            match self.goal.and_then(|goal| self.resolve(goal)) {
                Some(step) => self.move_cursor(step, &mut budget),
                None => self.explore(&mut budget),
            }
        }
    }

    /// Whether the goal is reached and the whole run is known.
    pub fn is_idle(&self) -> bool {
        self.scout_ended && self.goal.is_none()
    }

    /// The machine at the goal, once it has got there.
    pub fn shown(&self) -> Option<&Stepper<M>> {
        self.goal.is_none().then_some(&self.cursor)
    }

    /// The machine at the end of its run, once that is known.
    pub fn ending(&self) -> Option<&M> {
        self.scout_ended.then(|| self.scout.machine())
    }

    /// Grows until the run's end is known.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The goal that comes back to the shown step even after other lines have changed.
    pub fn bookmark(&self) -> Goal {
        self.goal.unwrap_or_else(|| {
            let step = self.cursor.step();
            let line = step.position.top_line();
            Goal::Within { line, steps: step.index - self.outline.steps_of(line).start }
        })
    }

    fn resolve(&self, goal: Goal) -> Option<usize> {
        let last = self.outline.last_step();
        match goal {
            Goal::Step(step) => (step <= last || self.scout_ended).then(|| step.min(last)),
            Goal::Within { line, steps } => (self.scout_ended || self.outline.has_passed(line))
                .then(|| self.outline.steps_of(line))
                .map(|all| all.start.saturating_add(steps).min(all.end - 1)),
            Goal::End => self.scout_ended.then_some(last),
        }
    }

    fn move_cursor(&mut self, target: usize, budget: &mut u64) {
        let usable = self.checkpoints.partition_point(|saved| saved.step().index <= target);
        let nearest = &self.checkpoints[usable - 1];
        let at = self.cursor.step().index;
        let is_past = at > target || (at == target && self.cursor_is_between);
        if is_past || nearest.step().index > at + 1 {
            self.cursor = nearest.clone();
            self.cursor_is_between = false;
        }
        if self.cursor.step().index == target {
            self.goal = None;
        } else {
            self.cursor_is_between = self.cursor.advance(budget) != Advance::Stepped;
        }
    }

    fn explore(&mut self, budget: &mut u64) {
        let before = *budget;
        let advance = self.scout.advance(budget);
        self.since_checkpoint += before - *budget;
        match advance {
            Advance::OutOfBudget => {}
            Advance::Ended => self.scout_ended = true,
            Advance::Stepped => {
                let usage = self.scout.machine().heap().generations().usage();
                self.outline.add(self.scout.step(), usage);
                self.checkpoint_if_due();
            }
        }
    }

    fn checkpoint_if_due(&mut self) {
        if self.since_checkpoint < self.interval {
            return;
        }
        // Copying must stay a small share of the running.
        let footprint = self.scout.machine().footprint();
        if self.since_checkpoint < footprint as u64 / 64 {
            return;
        }
        self.since_checkpoint = 0;
        while self.checkpoints.len() > 1 && self.is_crowded(footprint) {
            self.thin();
        }
        self.checkpoints.push(self.scout.clone());
    }

    fn is_crowded(&self, newcomer: usize) -> bool {
        let held: usize = self.checkpoints.iter().map(|saved| saved.machine().footprint()).sum();
        self.checkpoints.len() >= MAX_CHECKPOINTS || held + newcomer > MACHINE_MEMORY
    }

    /// Drops every second checkpoint, and spaces later ones to match.
    fn thin(&mut self) {
        self.checkpoints = std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
        self.interval = self.interval.saturating_mul(2);
    }
}
