//! Gives a [`Lab`] its time: short slices of work, and the ticks of playing. An idle one sets no
//! timer at all.

use gloo_timers::callback::Timeout;
use yew::Callback;

use crate::browser::now;
use crate::lab::{Action, Lab};

/// In milliseconds. With the drawing that follows, it fits in one frame.
const SLICE: f64 = 7.0;
/// How often the timeline's length is redrawn while a long scene is being explored.
const PROGRESS: f64 = 200.0;

pub enum Input {
    Action(Action),
    Work,
}

pub struct Driver {
    pub lab: Lab,
    wake: Callback<Input>,
    slice: Option<Timeout>,
    /// The step that is being dwelt on, and the timer that ends it.
    tick: Option<(usize, Timeout)>,
    shown_at: f64,
}

impl Driver {
    pub fn new(lab: Lab, wake: Callback<Input>) -> Driver {
        let mut driver = Driver { lab, wake, slice: None, tick: None, shown_at: 0.0 };
        driver.handle(Input::Work);
        driver
    }

    /// Returns whether there is anything new to show.
    pub fn handle(&mut self, input: Input) -> bool {
        let has_acted = matches!(input, Input::Action(_));
        if let Input::Action(action) = input {
            if matches!(action, Action::Tick | Action::Gesture(_) | Action::SetSpeed(_)) {
                self.tick = None;
            }
            self.lab.apply(action);
        }
        let deadline = now() + SLICE;
        let has_drawn = self.lab.work(|| now() < deadline);

        self.slice = (!self.lab.is_idle()).then(|| self.after(0, Input::Work));
        let step = self.lab.step();
        let running = self.tick.take().filter(|(timed, _)| *timed == step);
        self.tick = self.lab.dwell().map(|dwell| {
            running.unwrap_or_else(|| (step, self.after(dwell, Input::Action(Action::Tick))))
        });

        let shows =
            has_acted || has_drawn || self.lab.is_idle() || now() > self.shown_at + PROGRESS;
        if shows {
            self.shown_at = now();
        }
        shows
    }

    fn after(&self, millis: u32, input: Input) -> Timeout {
        let wake = self.wake.clone();
        Timeout::new(millis, move || wake.emit(input))
    }
}
