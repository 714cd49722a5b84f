//! The panel of GC roots.

use heaplab_heap::message::Message;
use heaplab_timeline::Moment;
use heaplab_timeline::machine::{Name, RootKind, Slot};
use heaplab_timeline::moment::{RootGroup, RootRow};

use super::metrics::{FIRST_ROOT, Metrics};
use crate::geometry::{Rect, point};
use crate::text::{self, SMALL};
use crate::{View, words};

const HEADING: f32 = 20.0;
const INSET: f32 = 5.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RootPanel {
    pub frame: Rect,
    pub groups: Vec<GroupBox>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupBox {
    pub key: String,
    pub kind: RootKind,
    pub frame: Rect,
    pub heading: String,
    pub in_scope: bool,
    pub rows: Vec<RootBox>,
    /// The plus beside the heading, which adds a root.
    pub adder: Rect,
    /// Stands where the first root would, while there is none.
    pub placeholder: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RootBox {
    /// `None` for a row that stands for many roots.
    pub name: Option<Name>,
    pub frame: Rect,
    pub text: String,
    pub is_null: bool,
    pub in_focus: bool,
}

impl RootPanel {
    pub(super) fn of(moment: &Moment, metrics: Metrics, view: &View) -> RootPanel {
        let height =
            |group: &RootGroup| HEADING + group.rows.len().max(1) as f32 * metrics.root_pitch;
        let level_with_row = |row: usize| FIRST_ROOT - HEADING + row as f32 * metrics.pitch().y;
        let mut left: f32 = moment.roots.iter().map(height).sum();
        let floor = (level_with_row(3) + HEADING + metrics.root_pitch).min(view.height - 16.0);

        let (mut groups, mut y) = (Vec::new(), 0.0f32);
        for (index, group) in moment.roots.iter().enumerate() {
            // Level with a row of cards where there is room, so that the first arrows are straight.
            y = y.max(level_with_row(index).min(floor - left)).max(level_with_row(0));
            let frame = Rect { x: 0.0, y, width: metrics.panel_width, height: height(group) };
            groups.push(group_box(index, group, frame, moment, view));
            y += frame.height;
            left -= frame.height;
        }
        RootPanel { frame: Rect::at(point(0.0, 0.0), metrics.panel_width, y + 2.0), groups }
    }
}

fn group_box(
    index: usize,
    group: &RootGroup,
    frame: Rect,
    moment: &Moment,
    view: &View,
) -> GroupBox {
    let (metrics, language) = (Metrics::of(view), view.language);
    let slot = |row: usize| {
        let corner = frame.corner() + point(INSET, HEADING + row as f32 * metrics.root_pitch);
        Rect::at(corner, frame.width - 2.0 * INSET, metrics.root_height)
    };
    let row = |(index, row): (usize, &RootRow)| {
        let frame = slot(index);
        let (name, text, is_null, in_focus) = match row {
            RootRow::Root { id, name, is_null } => (
                Some(name.clone()),
                name.to_string(),
                *is_null,
                moment.story.slot == Some(Slot::Root(*id)),
            ),
            RootRow::Folded(count) => {
                let more = Message::new("roots.more").with("count", words::count(*count as u64));
                (None, language.text(&more), false, false)
            }
        };
        RootBox {
            name,
            frame,
            text: text::fit(&text, SMALL, frame.width - 12.0),
            is_null,
            in_focus,
        }
    };
    let keys = match group.kind {
        RootKind::Local if group.frames_below > 0 => ["roots.frames", "roots.frames"],
        RootKind::Local => ["roots.local", "roots.local_short"],
        RootKind::Static => ["roots.static", "roots.static_short"],
        RootKind::Const => ["roots.const", "roots.const_short"],
        RootKind::Jni => ["roots.jni", "roots.jni_short"],
    };
    let headings = keys.map(|key| {
        let message = Message::new(key).with("frame", group.frame.as_deref().unwrap_or_default());
        language.text(&message.with("below", words::count(group.frames_below as u64)))
    });
    GroupBox {
        key: if group.frame.is_some() { index.to_string() } else { group.kind.keyword().into() },
        kind: group.kind,
        frame,
        heading: text::first_fit(&headings, frame.width - 2.0 * INSET - 16.0),
        in_scope: group.in_scope,
        rows: group.rows.iter().enumerate().map(row).collect(),
        adder: Rect::at(point(frame.right() - INSET - 16.0, frame.y + 2.0), 16.0, 16.0),
        placeholder: group.rows.is_empty().then(|| slot(0)),
    }
}
