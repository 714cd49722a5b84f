//! The table of contents of a run: its phases, and which steps belong to which line.

use std::ops::Range;

use heaplab_heap::report::Usage;

use crate::chart::{Chart, Sample};
use crate::step::{Phase, Step};

/// A statement that sets off more phases than this plays the rest as one.
const PHASES_PER_STATEMENT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhaseSpan {
    pub phase: Phase,
    pub steps: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    phases: Vec<PhaseSpan>,
    /// Each statement or outermost loop that has steps: its line, and its first step.
    lines: Vec<(u32, usize)>,
    phases_before_line: usize,
    chart: Chart,
}

impl Outline {
    pub fn last_step(&self) -> usize {
        self.phases.last().map_or(0, |span| span.steps.end - 1)
    }

    pub fn phases(&self) -> &[PhaseSpan] {
        &self.phases
    }

    /// The index in [`Outline::phases`] of the one that holds this step.
    pub fn phase_at(&self, step: usize) -> usize {
        self.phases.partition_point(|span| span.steps.start <= step) - 1
    }

    /// The steps of the last statement or loop that begins on or above this line.
    pub fn steps_of(&self, line: u32) -> Range<usize> {
        let after = self.lines.partition_point(|&(first_line, _)| first_line <= line);
        let end = self.lines.get(after).map_or(self.last_step() + 1, |&(_, step)| step);
        self.lines[after - 1].1..end
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Whether every step up to this line is known.
    pub(crate) fn has_passed(&self, line: u32) -> bool {
        self.lines.last().is_some_and(|&(last, _)| last > line)
    }

    pub(crate) fn add(&mut self, step: &Step, usage: Usage) {
        let line = step.position.top_line();
        let is_new_line = self.lines.last().is_none_or(|&(last, _)| last != line);
        if is_new_line {
            self.lines.push((line, step.index));
            self.phases_before_line = self.phases.len();
        }
        let is_long = self.phases.len() - self.phases_before_line >= PHASES_PER_STATEMENT;
        let phase =
            if step.position.within.is_some() || is_long { Phase::Repeat } else { step.phase };
        match self.phases.last_mut() {
            Some(span) if span.phase == phase && !(is_new_line && phase == Phase::Repeat) => {
                span.steps.end += 1;
            }
            _ => self.phases.push(PhaseSpan { phase, steps: step.index..step.index + 1 }),
        }
        self.chart.add(Sample { step: step.index, usage });
    }
}
