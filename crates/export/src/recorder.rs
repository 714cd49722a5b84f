//! Runs a machine, and draws the steps that a picture needs. It works in slices, so that a page
//! stays alive meanwhile.

use heaplab_heap::message::Message;
use heaplab_picture::graph::Layout;
use heaplab_picture::narration::{Sentence, caption};
use heaplab_timeline::{Goal, Machine, Moment, Timeline};

use crate::Options;
use crate::reel::{Reel, Shot};
use crate::selection::{self, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Moment(Goal),
    /// Before, during and after the last collection that has begun by this step, or else the first.
    Collection(Goal),
    /// From this step to the end. If it is the last, from the beginning.
    Run(Goal),
}

pub struct Recorder<'a, M> {
    timeline: Timeline<M>,
    subject: Subject,
    /// The lines of the program's text, which hold its captions' translations.
    source: &'a [&'a str],
    layout: Layout,
    options: &'a Options,
    stage: Stage,
    shots: Vec<Shot>,
}

enum Stage {
    /// Finding the subject's step, and the end of the run.
    Scouting,
    /// Walking the whole run, to learn what kind each step is.
    Surveying {
        at: usize,
        kinds: Vec<Kind>,
    },
    Drawing {
        steps: Vec<usize>,
    },
}

impl<'a, M: Machine> Recorder<'a, M> {
    /// Cards stand where `layout` has them, and the others are placed as they appear.
    pub fn new(
        machine: M,
        source: &'a [&'a str],
        subject: Subject,
        layout: Layout,
        options: &'a Options,
    ) -> Recorder<'a, M> {
        let (Subject::Moment(goal) | Subject::Collection(goal) | Subject::Run(goal)) = subject;
        let mut timeline = Timeline::new(machine);
        timeline.seek(goal);
        let (stage, shots) = (Stage::Scouting, Vec::new());
        Recorder { timeline, subject, source, layout, options, stage, shots }
    }

    /// Does about `budget` units of work, and draws at most one step. Call it until it has a result.
    pub fn work(&mut self, budget: u64) -> Option<Result<Reel, Message>> {
        self.timeline.work(budget);
        let stepper = self.timeline.shown().filter(|_| self.timeline.is_idle())?;
        let (step, last) = (stepper.step().index, self.timeline.outline().last_step());
        match &mut self.stage {
            Stage::Scouting if matches!(self.subject, Subject::Moment(_)) => {
                self.stage = Stage::Drawing { steps: vec![step] };
            }
            Stage::Scouting => {
                self.stage = Stage::Surveying { at: step, kinds: Vec::new() };
                self.timeline.seek(Goal::Step(0));
            }
            Stage::Surveying { kinds, .. } if step < last => {
                kinds.push(Kind::of(stepper.step()));
                self.timeline.seek(Goal::Step(step + 1));
            }
            Stage::Surveying { at, kinds } => {
                kinds.push(Kind::of(stepper.step()));
                let steps = match self.subject {
                    Subject::Run(_) => selection::run(kinds, if *at < last { *at } else { 0 }),
                    _ => match selection::collection(kinds, *at) {
                        Some(steps) => steps.into(),
                        None => return Some(Err(Message::new("export.no_collection"))),
                    },
                };
                self.timeline.seek(Goal::Step(steps[0]));
                self.stage = Stage::Drawing { steps };
            }
            Stage::Drawing { steps } => {
                let next = steps.get(self.shots.len() + 1).copied();
                self.draw(Moment::of(stepper));
                let Some(next) = next else {
                    let shots = std::mem::take(&mut self.shots);
                    return Some(Ok(Reel::new(shots, self.subject, self.options.clone())));
                };
                self.timeline.seek(Goal::Step(next));
            }
        }
        None
    }

    /// All the work at once.
    pub fn finish(&mut self) -> Result<Reel, Message> {
        loop {
            if let Some(result) = self.work(u64::MAX) {
                return result;
            }
        }
    }

    /// The machine at the end of its run, once that is known.
    pub fn ending(&self) -> Option<&M> {
        self.timeline.ending()
    }

    fn draw(&mut self, mut moment: Moment) {
        let (view, story) = (self.options.view(), &mut moment.story);
        caption::translate(story, self.source.iter().copied(), view.language);
        let sentence = Sentence::of(story, view.language, view.predict).text();
        let panels = (self.options.panels.iter())
            .map(|panel| panel.drawings(&moment, self.timeline.outline(), &mut self.layout, &view));
        self.shots.push(Shot { step: moment.step().clone(), sentence, panels: panels.collect() });
    }
}
