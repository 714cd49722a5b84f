//! The places that a scene has stored into: roots, stack frames and named fields.

use heaplab_heap::event::RootId;
use heaplab_heap::objects::ObjectId;
use heaplab_timeline::machine::{RootKind, RootSlot};
use rustc_hash::FxHashMap;

use crate::symbols::Symbol;

/// Where a place's value came from, so that a gesture can rewrite that line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Written {
    pub line: u32,
    /// How many collections had run by then.
    pub collections: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Root {
    pub kind: RootKind,
    pub name: Symbol,
    pub frame: u32,
    pub value: Option<ObjectId>,
    pub written: Written,
}

/// The maps are only ever looked up, so their order never reaches a run.
#[derive(Clone)]
pub(super) struct Slots {
    pub frames: Vec<Symbol>,
    /// Locals, which come and go as a stack, and then all other roots.
    roots: [Vec<Root>; 2],
    root_ids: FxHashMap<(RootKind, u32, Symbol), RootId>,
    /// Each object's field number 0, by its label. Most objects have no other, which keeps the two
    /// maps below small: growing or copying a map is work that cannot be sliced.
    first_fields: Vec<Option<(Symbol, Written)>>,
    field_count: usize,
    /// By the holder's label and the field's name.
    field_numbers: FxHashMap<(u32, Symbol), u32>,
    /// By the holder's label and the field's number.
    fields: FxHashMap<(u32, u32), (Symbol, Written)>,
}

impl Slots {
    pub fn new(main: Symbol) -> Slots {
        Slots {
            frames: vec![main],
            roots: Default::default(),
            root_ids: FxHashMap::default(),
            first_fields: Vec::new(),
            field_count: 0,
            field_numbers: FxHashMap::default(),
            fields: FxHashMap::default(),
        }
    }

    pub fn root(&self, id: RootId) -> Option<&Root> {
        self.roots[id.0 as usize % 2].get(id.0 as usize / 2)
    }

    pub fn find_root(&self, kind: RootKind, name: Symbol) -> Option<RootId> {
        self.root_ids.get(&(kind, self.frame_of(kind), name)).copied()
    }

    pub fn root_called(&self, name: Symbol) -> Option<RootKind> {
        RootKind::ALL.into_iter().find(|&kind| self.find_root(kind, name).is_some())
    }

    /// Returns the root, which is made if need be, and its old value.
    pub fn set_root(
        &mut self,
        kind: RootKind,
        name: Symbol,
        value: Option<ObjectId>,
        written: Written,
    ) -> (RootId, Option<ObjectId>) {
        let (frame, list) = (self.frame_of(kind), usize::from(kind != RootKind::Local));
        let root = Root { kind, name, frame, value, written };
        let roots = &mut self.roots[list];
        let id = *self.root_ids.entry((kind, frame, name)).or_insert_with(|| {
            roots.push(Root { value: None, ..root });
            root_id(list, roots.len() - 1)
        });
        (id, std::mem::replace(&mut roots[id.0 as usize / 2], root).value)
    }

    /// Pops the top frame, and returns what its locals held.
    pub fn pop_frame(&mut self) -> Vec<ObjectId> {
        let frame = self.frame_of(RootKind::Local);
        self.frames.pop();
        let first = self.roots[0].partition_point(|local| local.frame < frame);
        let locals = self.roots[0].split_off(first);
        for local in &locals {
            self.root_ids.remove(&(RootKind::Local, frame, local.name));
        }
        locals.iter().filter_map(|local| local.value).collect()
    }

    pub fn roots(&self) -> impl Iterator<Item = RootSlot> {
        self.roots.iter().enumerate().flat_map(|(list, roots)| {
            roots.iter().enumerate().map(move |(index, root)| RootSlot {
                id: root_id(list, index),
                kind: root.kind,
                frame: root.frame as usize,
                value: root.value,
            })
        })
    }

    pub fn root_count(&self) -> usize {
        self.roots[0].len() + self.roots[1].len()
    }

    pub fn field_count(&self) -> usize {
        self.field_count
    }

    pub fn find_field(&self, holder: u32, name: Symbol) -> Option<u32> {
        let (first, _) = self.field(holder, 0)?;
        if first == name { Some(0) } else { self.field_numbers.get(&(holder, name)).copied() }
    }

    pub fn field(&self, holder: u32, number: u32) -> Option<(Symbol, Written)> {
        match number {
            0 => *self.first_fields.get(holder as usize)?,
            _ => self.fields.get(&(holder, number)).copied(),
        }
    }

    pub fn note_field(&mut self, holder: u32, name: Symbol, number: u32, written: Written) {
        let old = if number == 0 {
            let all = &mut self.first_fields;
            all.resize(all.len().max(holder as usize + 1), None);
            all[holder as usize].replace((name, written))
        } else {
            self.field_numbers.insert((holder, name), number);
            self.fields.insert((holder, number), (name, written))
        };
        self.field_count += usize::from(old.is_none());
    }

    /// With an allowance for the maps' slack.
    pub fn footprint(&self) -> usize {
        (self.root_count() + self.fields.len()) * 128
            + self.frames.len() * 16
            + size_of_val(&self.first_fields[..])
    }

    fn frame_of(&self, kind: RootKind) -> u32 {
        if kind == RootKind::Local { self.frames.len() as u32 - 1 } else { 0 }
    }
}

fn root_id(list: usize, index: usize) -> RootId {
    RootId((index * 2 + list) as u32)
}
