//! A scene, its timeline and the reader's place in it. Every change arrives as an [`Action`].

mod drawing;
mod editing;
mod findings;
mod playback;
mod versions;

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_picture::geometry::Point;
use heaplab_picture::graph::{Layout, Seating};
use heaplab_picture::link::Link;
use heaplab_picture::narration::caption;
use heaplab_picture::{Language, View};
use heaplab_scene::edit::{Anchor, Gesture};
use heaplab_scene::{Program, Scene, lines};
use heaplab_timeline::moment::NodeKey;
use heaplab_timeline::{Goal, MACHINE_MEMORY, Moment, Outline, Timeline};

pub use drawing::{Drawing, Presence, Shown};
pub use findings::{Finding, Severity, Subject};
pub use playback::{Move, Playback, Speed};
pub use versions::{Version, Versions};

/// About a tenth of a millisecond of work.
const SLICE: u64 = 2_000;

#[derive(Clone, Debug)]
pub enum Action {
    Gesture(Gesture),
    /// An arrow dropped on nothing makes an object, with its card's corner at this point.
    Drop(Anchor, Point),
    /// The whole new text, and the line that the caret is on.
    Type(String, u32),
    /// The same lines in other words.
    Reword(String),
    Open(Link),
    Undo,
    Redo,
    /// Leaves nothing to undo.
    Forget,
    /// Goes to the `mark` of this name.
    Visit(String),
    Go(Move),
    TogglePlay,
    Pause,
    /// The step has been shown for long enough.
    Tick,
    SetSpeed(Speed),
    Select(Option<NodeKey>),
    Pin(NodeKey, Point),
    /// Forgets where the cards stood, and lays them out afresh.
    Tidy,
    /// The room that the graph has.
    Resize(Point),
    SetLanguage(Language),
    SetPredict(bool),
    Notify(Option<Message>),
}

impl Action {
    /// Whether it is the reader changing the text.
    pub fn edits(&self) -> bool {
        use Action::*;
        matches!(self, Gesture(_) | Drop(..) | Type(..) | Undo | Redo)
    }
}

pub struct Lab {
    text: Rc<str>,
    program: Rc<Program>,
    uses_queues: (bool, bool),
    timeline: Timeline<Scene>,
    versions: Versions,
    /// While the reader types, how many lines lay below the statement that was shown.
    lines_below: Option<u32>,
    playback: Playback,
    view: View,
    layout: Layout,
    selected: Option<NodeKey>,
    notice: Option<Message>,
    /// Counts the scenes opened, so that a view can tell a new scene from an edit.
    edition: u32,

    // What is on the screen. It stays there while the timeline works towards another step.
    moment: Option<Rc<Moment>>,
    drawing: Option<Rc<Drawing>>,
    subject: Option<Rc<Subject>>,
    stale: Stale,
}

#[derive(Clone, Copy, Default)]
struct Stale {
    moment: bool,
    drawing: bool,
    subject: bool,
}

impl Lab {
    /// Nothing is drawn until the view has a width.
    pub fn new(version: Version, versions: Versions, view: View) -> Lab {
        let program = Rc::new(Program::parse(&version.text));
        let mut lab = Lab {
            timeline: Timeline::new(Scene::new(program.clone(), MACHINE_MEMORY)),
            uses_queues: findings::uses_queues(&program),
            program,
            text: version.text,
            versions,
            lines_below: None,
            playback: Playback::default(),
            view,
            layout: Layout::with_pins(version.pins.unwrap_or_default()),
            selected: None,
            notice: None,
            edition: 0,
            moment: None,
            drawing: None,
            subject: None,
            stale: Stale::default(),
        };
        lab.seek(version.at.unwrap_or_else(|| lab.opening()));
        lab
    }

    /// Cards that were not dragged go back to these cells too.
    pub fn seat(&mut self, seating: Seating) {
        self.layout.seat(seating);
    }

    pub fn apply(&mut self, action: Action) {
        use Action::*;
        if !matches!(action, Type(..) | Resize(_) | Notify(_)) {
            self.lines_below = None;
        }
        if !matches!(action, Tick | Resize(_) | SetLanguage(_) | SetPredict(_) | Reword(_) | Forget)
        {
            self.notice = None;
        }
        match action {
            Gesture(gesture) => self.make(&gesture, None),
            Drop(from, at) => self.make(&self::Gesture::Connect { from, to: None }, Some(at)),
            Type(text, line) => self.type_in(text, line),
            Reword(text) => self.reword(text),
            Open(link) => self.open(link),
            Undo => self.travel(Versions::undo),
            Redo => self.travel(Versions::redo),
            Forget => self.versions = Versions::default(),
            Visit(mark) => self.visit(&mark),
            Go(to) => self.go(to),
            TogglePlay => self.toggle_play(),
            Pause => self.playback.stop(),
            Tick => self.tick(),
            SetSpeed(speed) => self.playback.speed = speed,
            Select(key) => (self.selected, self.stale.subject) = (key, true),
            Pin(key, corner) => {
                self.layout.pin(&key, corner, &self.view);
                self.stale.drawing = true;
            }
            Tidy => (self.layout, self.stale.drawing) = (Layout::default(), true),
            Resize(size) => {
                (self.view.width, self.view.height, self.stale.drawing) = (size.x, size.y, true)
            }
            SetLanguage(language) => (self.view.language, self.stale.moment) = (language, true),
            SetPredict(predict) => (self.view.predict, self.stale.moment) = (predict, true),
            Notify(notice) => self.notice = notice,
        }
    }

    /// Works while there is work and `has_time` says so. Returns whether the picture changed.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> bool {
        while !self.timeline.is_idle() && has_time() {
            self.timeline.work(SLICE);
        }
        if let Some(stepper) = self.timeline.shown() {
            if std::mem::take(&mut self.stale.moment) {
                let mut moment = Moment::of(stepper);
                caption::translate(&mut moment.story, lines(&self.text), self.view.language);
                self.moment = Some(Rc::new(moment));
                (self.stale.drawing, self.stale.subject) = (true, true);
            }
            if std::mem::take(&mut self.stale.subject) && !cfg!(feature = "small") {
                self.subject = self.inspect().map(Rc::new);
            }
            self.stop_if_arrived();
        }
        let Some(moment) = self.moment.as_ref().filter(|_| self.view.width > 0.0) else {
            return false;
        };
        // A newly opened scene has a layout of its own, which the old moment must not fill.
        let redraws = !self.stale.moment && std::mem::take(&mut self.stale.drawing);
        if redraws {
            let last = self.drawing.as_deref().filter(|last| last.edition == self.edition);
            let drawing = Drawing::of(moment, &mut self.layout, self.view, last);
            self.drawing = Some(Rc::new(Drawing { edition: self.edition, ..drawing }));
        }
        redraws
    }

    fn seek(&mut self, goal: Goal) {
        self.timeline.seek(goal);
        self.stale.moment = true;
    }

    /// Where a reader begins: at `start`, or else with the whole scene run.
    fn opening(&self) -> Goal {
        self.program.opening_line().map_or(Goal::End, Goal::after)
    }

    pub fn is_idle(&self) -> bool {
        self.timeline.is_idle()
    }

    /// Whether the picture is still that of an earlier step.
    pub fn is_seeking(&self) -> bool {
        self.stale.moment
    }

    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.program
    }

    pub fn outline(&self) -> &Outline {
        self.timeline.outline()
    }

    pub fn versions(&self) -> &Versions {
        &self.versions
    }

    pub fn playback(&self) -> Playback {
        self.playback
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn selected(&self) -> Option<&NodeKey> {
        self.selected.as_ref()
    }

    pub fn notice(&self) -> Option<&Message> {
        self.notice.as_ref()
    }

    pub fn moment(&self) -> Option<&Rc<Moment>> {
        self.moment.as_ref()
    }

    pub fn drawing(&self) -> Option<&Rc<Drawing>> {
        self.drawing.as_ref()
    }

    /// The selected object, while it exists.
    pub fn subject(&self) -> Option<&Rc<Subject>> {
        self.subject.as_ref()
    }
}

#[cfg(test)]
mod tests;
