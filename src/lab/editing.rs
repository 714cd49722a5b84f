//! Everything that changes the text. After each change the scene replays from its first line.

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_picture::geometry::Point;
use heaplab_picture::graph::Layout;
use heaplab_picture::link::Link;
use heaplab_scene::edit::{self, Edit, Gesture};
use heaplab_scene::syntax::{Kind, Value};
use heaplab_scene::{Program, Scene, lines};
use heaplab_timeline::moment::NodeKey;
use heaplab_timeline::{Goal, MACHINE_MEMORY, Timeline};

use super::{Lab, Version, Versions, findings};

impl Lab {
    /// The present version, with its pins.
    pub fn version(&self) -> Version {
        let at = Some(self.timeline.bookmark());
        Version { text: self.text.clone(), at, pins: Some(self.layout.pins.clone()) }
    }

    /// It leaves the language to whoever opens it.
    pub fn link(&self) -> Link {
        let at = match self.timeline.bookmark() {
            Goal::Within { line, steps } => Some((line, steps)),
            Goal::Step(_) | Goal::End => None,
        };
        let (text, pins) = (self.text.to_string(), self.layout.pins.clone());
        Link { text, at, pins, predict: self.view.predict, ..Link::default() }
    }

    /// `corner` is where the card of an object that the gesture makes should stand.
    pub(super) fn make(&mut self, gesture: &Gesture, corner: Option<Point>) {
        let Some(shown) = self.timeline.shown() else {
            self.notice = Some(Message::new("notice.busy"));
            return;
        };
        let step = shown.step();
        let edit = match edit::apply(gesture, &self.text, shown.machine(), step.position) {
            Ok(edit) => edit,
            Err(refusal) => return self.notice = Some(refusal),
        };
        self.notice = edit.notice(&self.text);
        let Edit { text, line, show, .. } = edit;
        let of_line = self.outline().steps_of(step.position.top_line());
        let steps =
            if step.index + 1 == of_line.end { usize::MAX } else { step.index - of_line.start };
        if *text != *self.text {
            self.versions.record(Version { pins: None, ..self.version() }, None);
            self.replace_text(text.into());
        }
        if line == show && self.program.statement_on(line).is_some() {
            self.play_line(line);
        } else {
            self.seek(Goal::Within { line: show, steps });
            if self.notice.is_none() && !matches!(gesture, Gesture::RemoveFlag(_)) {
                // The sentence on screen is about another line, so say what this one now reads.
                let written = lines(&self.text).nth(line as usize - 1).unwrap_or_default().trim();
                let notice = Message::new("notice.rewritten").with("line", line);
                self.notice = Some(notice.with("text", written));
            }
        }
        self.follow_newcomer(line, corner);
    }

    fn follow_newcomer(&mut self, line: u32, corner: Option<Point>) {
        let kind = self.program.statement_on(line).map(|statement| &statement.kind);
        if let (Some(Kind::Store { value: Value::New(object), .. }), Some(corner)) = (kind, corner)
        {
            self.layout.pin(&NodeKey::Object(object.name.text.clone()), corner, &self.view);
        }
    }

    /// Typing below the statement shown moves on to it. Typing above shows its effect on that
    /// statement, which is found again by counting from the end.
    pub(super) fn type_in(&mut self, text: String, caret: u32) {
        let count = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1;
        let shown = self.moment.as_ref().map_or(0, |moment| moment.step().position.top_line());
        let below = *self.lines_below.get_or_insert(count(&self.text).saturating_sub(shown));
        let line = count(&text).saturating_sub(below).max(caret);
        self.versions.record(Version { pins: None, ..self.version() }, Some(caret));
        self.replace_text(text.into());
        self.seek(Goal::after(line));
    }

    pub(super) fn reword(&mut self, text: String) {
        if *text != *self.text {
            let goal = self.timeline.bookmark();
            self.replace_text(text.into());
            self.seek(goal);
        }
    }

    /// The scene that was there before is one Undo away.
    pub(super) fn open(&mut self, link: Link) {
        let text: Rc<str> =
            lines(&link.text).flat_map(|line| [line, "\n"]).collect::<String>().into();
        if text != self.text {
            self.versions.record(self.version(), None);
        }
        self.view.predict = link.predict;
        let at = link.at.map(|(line, steps)| Goal::Within { line, steps });
        self.restore(Version { text, at, pins: Some(link.pins) });
        if let Some(mark) = link.mark {
            self.visit(&mark);
        }
    }

    pub(super) fn travel(&mut self, way: fn(&mut Versions, Version) -> Option<Version>) {
        let present = self.version();
        if let Some(version) = way(&mut self.versions, present) {
            self.restore(version);
        }
    }

    fn restore(&mut self, Version { text, at, pins }: Version) {
        self.replace_text(text);
        self.seek(at.unwrap_or_else(|| self.opening()));
        if let Some(pins) = pins {
            self.layout = Layout::with_pins(pins);
            self.selected = None;
            self.edition += 1;
        }
    }

    fn replace_text(&mut self, text: Rc<str>) {
        self.program = Rc::new(Program::parse(&text));
        self.uses_queues = findings::uses_queues(&self.program);
        self.timeline = Timeline::new(Scene::new(self.program.clone(), MACHINE_MEMORY));
        self.text = text;
        self.playback.stop();
    }
}
