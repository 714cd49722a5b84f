//! Moving along the timeline, by hand and by the clock.

use heaplab_heap::message::Message;
use heaplab_timeline::Goal;
use heaplab_timeline::step::Phase;

use super::Lab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    To(Goal),
    /// So many steps on, or back.
    By(i32),
    PhaseBack,
    PhaseForward,
}

/// The power of two by which playing is sped up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(pub i8);

impl Speed {
    pub const ALL: [Speed; 5] = [Speed(-1), Speed(0), Speed(1), Speed(2), Speed(3)];

    pub fn label(self) -> String {
        if self.0 < 0 { "½×".into() } else { format!("{}×", 1 << self.0) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    until: Option<Until>,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Until {
    /// The next caption after this step, or else the end.
    Caption {
        after: usize,
    },
    EndOfLine(u32),
}

impl Playback {
    pub fn is_playing(self) -> bool {
        self.until.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.until = None;
    }
}

impl Lab {
    /// While playing, how many milliseconds the step on screen stays there.
    pub fn dwell(&self) -> Option<u32> {
        let moment = self.moment.as_ref().filter(|_| !self.is_seeking())?;
        let usual = match moment.step().phase {
            _ if moment.story.caption.is_some() => 200,
            Phase::Build | Phase::Repeat => 1300,
            _ => 1700,
        };
        self.playback.until.map(|_| (usual * 2) >> (self.playback.speed.0 + 1))
    }

    pub fn step(&self) -> usize {
        self.moment.as_ref().map_or(0, |moment| moment.step().index)
    }

    pub fn line(&self) -> u32 {
        self.moment.as_ref().map_or(0, |moment| moment.step().position.line)
    }

    pub(super) fn visit(&mut self, mark: &str) {
        match self.program.mark_line(mark) {
            Some(line) => self.go(Move::To(Goal::after(line))),
            None => self.notice = Some(Message::new("notice.no_mark").with("mark", mark)),
        }
    }

    pub(super) fn go(&mut self, to: Move) {
        self.playback.stop();
        // Presses that come faster than the steps do still add up.
        let step = match self.timeline.bookmark() {
            Goal::Step(step) => step.min(self.outline().last_step()),
            _ => self.step().min(self.outline().last_step()),
        };
        let start_of_phase = |step: usize, later: usize| {
            let span = self.outline().phases().get(self.outline().phase_at(step) + later);
            span.map_or(Goal::End, |span| Goal::Step(span.steps.start))
        };
        self.seek(match to {
            Move::To(goal) => goal,
            Move::By(steps) => Goal::Step(step.saturating_add_signed(steps as isize)),
            Move::PhaseBack => start_of_phase(step.saturating_sub(1), 0),
            Move::PhaseForward => start_of_phase(step, 1),
        });
    }

    /// At the end, it plays again from where the scene opens, or failing that from its first step.
    pub(super) fn toggle_play(&mut self) {
        if self.playback.is_playing() {
            return self.playback.stop();
        }
        let mut after = self.step();
        if self.is_at_end() {
            let opening = self.program.opening_line().map(|line| self.outline().steps_of(line));
            after = opening.map(|steps| steps.end - 1).filter(|&step| step < after).unwrap_or(0);
            self.seek(Goal::Step(after));
        } else {
            self.seek(Goal::Step(after + 1));
        }
        self.playback.until = Some(Until::Caption { after });
    }

    pub(super) fn play_line(&mut self, line: u32) {
        self.seek(Goal::Within { line, steps: 0 });
        self.playback.until = Some(Until::EndOfLine(line));
    }

    pub(super) fn tick(&mut self) {
        if self.playback.is_playing() {
            self.seek(Goal::Step(self.step() + 1));
        }
    }

    pub(super) fn stop_if_arrived(&mut self) {
        let has_caption = self.moment.as_ref().is_some_and(|moment| moment.story.caption.is_some());
        let has_arrived = match self.playback.until {
            Some(Until::Caption { after }) => has_caption && self.step() > after,
            Some(Until::EndOfLine(line)) => self.step() + 1 >= self.outline().steps_of(line).end,
            None => false,
        };
        if has_arrived || self.is_at_end() {
            self.playback.stop();
        }
    }

    fn is_at_end(&self) -> bool {
        self.is_idle() && self.step() == self.outline().last_step()
    }
}
