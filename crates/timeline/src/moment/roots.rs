//! The roots, by kind and by frame.

use heaplab_heap::event::RootId;
use heaplab_heap::objects::ObjectId;

use super::graph::Tail;
use crate::machine::{Machine, Name, RootKind, RootSlot};

const FRAMES_LISTED: usize = 4;
/// A longer group keeps half this many rows at each end.
const ROWS_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RootGroup {
    pub kind: RootKind,
    /// For locals, their frame. The first group listed also stands for the frames below it.
    pub frame: Option<Name>,
    pub frames_below: usize,
    /// A statement can store into it: only the top frame's locals are in scope.
    pub in_scope: bool,
    pub rows: Vec<RootRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RootRow {
    Root { id: RootId, name: Name, is_null: bool },
    Folded(usize),
}

/// The groups, and for each root that is not null, the row that its arrow leaves from.
pub(super) fn of(machine: &impl Machine) -> (Vec<RootGroup>, Vec<(Tail, RootId, ObjectId)>) {
    let frames = machine.frames();
    let first_frame = frames.len().saturating_sub(FRAMES_LISTED);
    let locals = (first_frame..frames.len()).map(|frame| RootGroup {
        kind: RootKind::Local,
        frame: Some(frames[frame].clone()),
        frames_below: if frame == first_frame { first_frame } else { 0 },
        in_scope: frame + 1 == frames.len(),
        rows: Vec::new(),
    });
    let globals = RootKind::ALL[1..].iter().map(|&kind| RootGroup {
        kind,
        frame: None,
        frames_below: 0,
        in_scope: true,
        rows: Vec::new(),
    });
    let mut groups: Vec<RootGroup> = locals.chain(globals).collect();

    let mut members: Vec<Vec<RootSlot>> = vec![Vec::new(); groups.len()];
    for slot in machine.root_slots() {
        let group = match slot.kind {
            RootKind::Local => slot.frame.saturating_sub(first_frame),
            kind => frames.len() - first_frame + kind as usize - 1,
        };
        members[group].push(slot);
    }

    let mut tails = Vec::new();
    for (index, (group, slots)) in groups.iter_mut().zip(members).enumerate() {
        let is_long = slots.len() > ROWS_LISTED + 1;
        let folded = if is_long { ROWS_LISTED / 2..slots.len() - ROWS_LISTED / 2 } else { 0..0 };
        for (position, slot) in slots.into_iter().enumerate() {
            if !folded.contains(&position) {
                let name = machine.root_name(slot.id).map(|(_, name)| name).unwrap_or_default();
                group.rows.push(RootRow::Root { id: slot.id, name, is_null: slot.value.is_none() });
            } else if position == folded.start {
                group.rows.push(RootRow::Folded(folded.len()));
            }
            let tail = Tail::Root { group: index, row: group.rows.len() - 1 };
            tails.extend(slot.value.map(|value| (tail, slot.id, value)));
        }
    }
    (groups, tails)
}
