//! What in the graph can be pressed.
//!
//! One listener serves the whole graph. Each part carries a `data-target` attribute, which is
//! looked up in the drawing when the part is pressed.

use std::rc::Rc;

use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_picture::graph::{Arrow, Card, GroupBox, RootBox};
use heaplab_scene::edit::Anchor;
use web_sys::Event;

use crate::browser::{data_of, is_within};
use crate::lab::{Drawing, Presence, Shown};

/// How far from a card an arrow may be dropped.
pub const SLACK: f32 = 12.0;

/// Where an event fell. It must be read at once: in a shadow root, an event that is over has no target.
pub struct Hit {
    pub id: Option<String>,
    pub is_in_menu: bool,
}

impl Hit {
    pub fn of(event: &Event) -> Hit {
        Hit { id: data_of(event, "data-target"), is_in_menu: is_within(event, "[role=dialog]") }
    }
}

#[derive(Clone, Debug)]
pub enum Target {
    Card(Rc<Card>),
    Arrow(Rc<Arrow>),
    /// A card's handle, a root, or a group of roots.
    Source(Source),
}

/// Where a new arrow starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub id: String,
    pub anchor: Anchor,
    pub at: Point,
}

pub fn card_id(key: &str) -> String {
    format!("card:{key}")
}

pub fn handle_id(key: &str) -> String {
    format!("handle:{key}")
}

pub fn arrow_id(key: &str) -> String {
    format!("arrow:{key}")
}

pub fn group_id(group: &GroupBox) -> String {
    format!("group:{}", group.kind.keyword())
}

pub fn root_id(group: &GroupBox, root: &RootBox) -> Option<String> {
    Some(format!("root:{} {}", group.kind.keyword(), root.name.as_ref()?))
}

impl Target {
    pub fn find(id: &str, drawing: &Drawing) -> Option<Target> {
        let source = |anchor, at| Some(Target::Source(Source { id: id.into(), anchor, at }));
        let right_of = |frame: Rect| point(frame.right(), frame.center().y);
        let mut groups = drawing.panel.groups.iter().filter(|group| group.in_scope);
        match id.split_once(':')? {
            ("card", key) => present(&drawing.cards, key).map(Target::Card),
            ("arrow", key) => present(&drawing.arrows, key).map(Target::Arrow),
            ("handle", key) => {
                let card = present(&drawing.cards, key)?;
                let corner = point(card.frame.right(), card.frame.bottom());
                source(Anchor::Object(card.key.name()?.clone()), corner)
            }
            ("group", _) => {
                let group = groups.find(|group| group_id(group) == id)?;
                let frame = group.placeholder.unwrap_or(group.adder);
                source(Anchor::NewRoot(group.kind), right_of(frame))
            }
            _ => groups.find_map(|group| {
                let root =
                    group.rows.iter().find(|row| root_id(group, row).as_deref() == Some(id))?;
                source(Anchor::Root(group.kind, root.name.clone()?), right_of(root.frame))
            }),
        }
    }

    pub fn extent(&self) -> Rect {
        match self {
            Target::Card(card) => card.extent(),
            Target::Arrow(arrow) => arrow.button.grown(8.0),
            Target::Source(source) => Rect::around(source.at, 16.0, 16.0),
        }
    }
}

pub fn present<T>(parts: &[Shown<T>], key: &str) -> Option<Rc<T>> {
    let found =
        parts.iter().find(|shown| &*shown.key == key && shown.presence != Presence::Leaving);
    found.map(|shown| shown.part.clone())
}

/// The card on which an arrow dropped here would land.
pub fn card_at(at: Point, slack: f32, drawing: &Drawing) -> Option<Rc<Card>> {
    let cards = drawing.cards.iter().rev().filter(|shown| shown.presence != Presence::Leaving);
    cards.map(|shown| &shown.part).find(|card| card.frame.grown(slack).contains(at)).cloned()
}
