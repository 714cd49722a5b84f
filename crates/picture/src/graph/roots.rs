//! The panel of GC roots.

use heaplab_heap::message::Message;
use heaplab_timeline::Moment;
use heaplab_timeline::machine::{Name, RootKind, Slot};
use heaplab_timeline::moment::{RootGroup, RootRow};

use super::metrics::{FIRST_ROOT, Metrics};
use crate::geometry::{Rect, between, point};
use crate::text::{self, SMALL};
use crate::{View, words};

const HEADING: f32 = 20.0;
const INSET: f32 = 5.0;
/// Left free at the foot of the view.
const MARGIN: f32 = 12.0;
/// With this many roots, an empty group shrinks to its heading.
const CROWD: usize = 3;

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
    /// Each root stands level with a row of cards while there is room, so that its arrow is straight.
    pub(super) fn of(moment: &Moment, metrics: Metrics, view: &View) -> RootPanel {
        let roots: usize = moment.roots.iter().map(|group| group.rows.len()).sum();
        let slots = |group: &RootGroup| match group.rows.len() {
            0 => usize::from(group.in_scope && roots < CROWD),
            rows => rows,
        };
        let height = |group: &RootGroup| {
            let least = if group.in_scope { metrics.target } else { 0.0 };
            (HEADING + slots(group) as f32 * metrics.root_pitch).max(least)
        };
        let level_with = |row: usize| FIRST_ROOT + row as f32 * metrics.pitch().y;
        let floor = view.height.min(level_with(roots.clamp(4, 6))) - MARGIN;
        let mut y = FIRST_ROOT - HEADING;
        let mut spare = (floor - y - moment.roots.iter().map(height).sum::<f32>()).max(0.0);

        let (mut groups, mut row) = (Vec::new(), 0);
        for (index, group) in moment.roots.iter().enumerate() {
            let (mut tops, start) = (Vec::new(), y);
            for slot in 0..slots(group) {
                let packed = y + HEADING + slot as f32 * metrics.root_pitch;
                let gap = between(level_with(row) - packed, (0.0, spare));
                (y, spare, row) = (y + gap, spare - gap, row + 1);
                tops.push(packed + gap);
            }
            y += height(group);
            let top = tops.first().map_or(start, |first| first - HEADING);
            let frame = Rect { x: 0.0, y: top, width: metrics.panel_width, height: y - top };
            groups.push(group_box(index, group, frame, &tops, moment, view));
        }
        RootPanel { frame: Rect::at(point(0.0, 0.0), metrics.panel_width, y + 2.0), groups }
    }
}

fn group_box(
    index: usize,
    group: &RootGroup,
    frame: Rect,
    tops: &[f32],
    moment: &Moment,
    view: &View,
) -> GroupBox {
    let (metrics, language) = (Metrics::of(view), view.language);
    let slot = |row: usize| {
        Rect::at(point(INSET, tops[row]), frame.width - 2.0 * INSET, metrics.root_height)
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
        placeholder: (group.rows.len() < tops.len()).then(|| slot(0)),
    }
}
