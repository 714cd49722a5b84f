//! Walks a class file and its layout side by side, and writes the rows.

mod annotations;
mod attributes;
mod code;
mod declarations;
mod frames;
mod meaning;
mod pool;

use std::ops::Range;

use heaplab_classfile::attribute::{BootstrapMethod, Info};
use heaplab_classfile::layout::Label;
use heaplab_classfile::{ClassFile, Layout};
use heaplab_heap::message::Message;

use crate::names::Names;
use crate::{Fault, Kind, Row, fault};
pub use code::lines;

/// A small file can name one long text a million times, so the rows' memory has a limit too.
const MAX_MEMORY: usize = 128 << 20;
/// One row names no more classes or types than this.
const MAX_NAMED: usize = 256;

pub fn list(class: &ClassFile, layout: &Layout, bytes: &[u8]) -> (Vec<Row>, Vec<Fault>) {
    let names = Names(&class.constant_pool);
    let bootstraps = class.attributes.iter().find_map(|attribute| match &attribute.info {
        Info::BootstrapMethods(methods) => Some(methods.as_slice()),
        _ => None,
    });
    let bootstraps = bootstraps.unwrap_or_default();
    let mut lister =
        Lister { class, names, bootstraps, bytes, rows: vec![], faults: vec![], memory: 0 };
    lister.class(Node { layout, place: Place::File });
    if let Some(last) = lister.rows.last().filter(|_| lister.is_full()) {
        lister.faults.push(fault::too_long(last.bytes.end));
    }
    (lister.rows, lister.faults)
}

pub fn source_file(class: &ClassFile) -> Option<String> {
    class.attributes.iter().find_map(|attribute| match attribute.info {
        Info::SourceFile(name) => Some(Names(&class.constant_pool).utf8(name)),
        _ => None,
    })
}

struct Lister<'a> {
    class: &'a ClassFile,
    names: Names<'a>,
    bootstraps: &'a [BootstrapMethod],
    bytes: &'a [u8],
    rows: Vec<Row>,
    faults: Vec<Fault>,
    memory: usize,
}

impl Lister<'_> {
    fn push(&mut self, row: Row) {
        if !self.is_full() {
            let text = [&row.name, &row.operands, &row.comment, &row.gist].map(String::len);
            // The meaning quotes some of the text again.
            self.memory += 2 * (size_of::<Row>() + text.iter().sum::<usize>());
            self.rows.push(row);
        }
    }

    fn is_full(&self) -> bool {
        self.memory > MAX_MEMORY
    }

    /// Lists each entry of a table, which is given with its place in the file.
    fn each<'n, T>(
        &mut self,
        entries: impl IntoIterator<Item = T>,
        table: Node<'n>,
        mut list: impl FnMut(&mut Self, T, Node<'n>),
    ) {
        for (entry, node) in entries.into_iter().zip(table.entries()) {
            if self.is_full() {
                return;
            }
            list(self, entry, node);
        }
    }
}

/// Where rows go: their kind and their depth.
#[derive(Clone, Copy)]
struct Level(Kind, u8);

impl Level {
    fn deeper(self) -> Level {
        Level(self.0, self.1 + 1)
    }

    fn row(self, node: Node, name: impl Into<String>, meaning: Message) -> Row {
        Row {
            kind: self.0,
            depth: self.1,
            label: String::new(),
            name: name.into(),
            operands: String::new(),
            comment: String::new(),
            gist: String::new(),
            meaning,
            bytes: node.bytes(),
            constants: Vec::new(),
            line: None,
            targets: Vec::new(),
        }
    }
}

/// An item of the layout.
#[derive(Clone, Copy)]
struct Node<'a> {
    layout: &'a Layout,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    File,
    Span(usize),
    /// Reading stopped before it.
    Missing,
}

impl<'a> Node<'a> {
    fn bytes(self) -> Range<usize> {
        let Place::Span(at) = self.place else { return 0..0 };
        self.layout.spans()[at].bytes.clone()
    }

    fn children(self) -> impl Iterator<Item = (Label, Node<'a>)> {
        let Node { layout, place } = self;
        let parent = if let Place::Span(at) = place { Some(at) } else { None };
        let children = layout.children(parent).take_while(move |_| place != Place::Missing);
        children.map(move |at| (layout.spans()[at].label, Node { layout, place: Place::Span(at) }))
    }

    fn field(self, name: &'static str) -> Node<'a> {
        self.child(|label| label == Label::Field(name))
    }

    /// What an attribute holds.
    fn contents(self) -> Node<'a> {
        self.field("info").child(|_| true)
    }

    fn child(self, is_wanted: impl Fn(Label) -> bool) -> Node<'a> {
        let found = self.children().find(|&(label, _)| is_wanted(label));
        found.map_or(Node { place: Place::Missing, ..self }, |(_, node)| node)
    }

    fn entries(self) -> impl Iterator<Item = Node<'a>> {
        let entries = self.children().filter(|(label, _)| !matches!(label, Label::Field(_)));
        entries.map(|(_, node)| node)
    }
}
