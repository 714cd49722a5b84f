//! A class file as rows that a person can read, for `heaplab javap` and the page alike.
//!
//! Each [`Row`] knows its bytes, the constants that it names, its source line, and what it means.
//! Any bytes make a [`Listing`]: a damaged file is listed as far as it reads.

mod fault;
pub mod jar;
pub mod javap;
mod light;
mod names;
mod raw;
mod rows;
mod signature;

use std::ops::Range;

use heaplab_classfile::index::Index;
use heaplab_classfile::{ClassFile, Layout};
use heaplab_heap::message::Message;

pub use light::{Focus, Lit};
pub use raw::RawItem;
pub use signature::simple_name;

/// A listing takes some hundred times the memory of its file. The JDK's largest class is 0.3 MB.
pub const MAX_CLASS_BYTES: usize = 4 << 20;

#[derive(Debug, Default)]
pub struct Listing {
    pub bytes: Vec<u8>,
    pub source_file: Option<String>,
    /// In the order of `javap -v`.
    pub rows: Vec<Row>,
    /// Why the listing is not whole.
    pub faults: Vec<Fault>,
    layout: Layout,
    /// For each byte, the innermost row that shows it.
    owners: Vec<Option<u32>>,
    /// For each index of the pool, its row.
    constants: Vec<Option<u32>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub offset: usize,
    pub message: Message,
}

/// The columns read `label name operands // comment`, and any may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub kind: Kind,
    pub depth: u8,
    /// An instruction's pc, a case's key or a constant's index.
    pub label: String,
    /// A mnemonic, the kind of a constant, or all the text of any other row.
    pub name: String,
    pub operands: String,
    /// What the operands resolve to, in the class file's own spelling.
    pub comment: String,
    /// The same, or a declaration, as short as Java would write it.
    pub gist: String,
    pub meaning: Message,
    pub bytes: Range<usize>,
    pub constants: Vec<Index>,
    pub line: Option<u16>,
    /// The code that the row jumps to or covers, as offsets in the file.
    pub targets: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Class,
    /// The version, flags and counts.
    Header,
    /// The row that opens the constant pool.
    Pool,
    Constant(Index),
    Member {
        is_private: bool,
    },
    Descriptor,
    /// The row that opens a method's code.
    Code,
    Instruction,
    /// One way out of a switch.
    Case,
    /// A row of an exception table.
    Handler,
    /// A row of a table of lines or of local variables.
    Debug,
    /// Anything else about a member.
    Detail,
    ClassAttribute,
}

impl Listing {
    pub fn of(bytes: Vec<u8>) -> Listing {
        if bytes.len() > MAX_CLASS_BYTES {
            return Listing { faults: vec![fault::too_long(0)], ..Listing::default() };
        }
        let (class, error, layout) = ClassFile::salvage(&bytes);
        let (rows, mut faults) = rows::list(&class, &layout, &bytes);
        faults.extend(error.map(|error| fault::of(error, 0)));
        let source_file = rows::source_file(&class);
        let mut listing = Listing { bytes, source_file, rows, faults, layout, ..Self::default() };
        listing.tie_rows(class.constant_pool.count());
        listing
    }

    /// The innermost row that shows the byte at `offset`.
    pub fn row_at(&self, offset: usize) -> Option<usize> {
        Some((*self.owners.get(offset)?)? as usize)
    }

    pub fn row_of(&self, constant: Index) -> Option<usize> {
        Some((*self.constants.get(usize::from(constant.0))?)? as usize)
    }

    /// Gives each byte to a row, and each row the constants that its own bytes name.
    fn tie_rows(&mut self, pool_count: u16) {
        self.owners = vec![None; self.bytes.len()];
        self.constants = vec![None; pool_count.into()];
        let mut previous = 0..0;
        for (position, row) in (0..).zip(&self.rows) {
            // A row comes before those inside it. One with the same bytes only continues it.
            if row.bytes != previous {
                self.owners[row.bytes.clone()].fill(Some(position));
                previous = row.bytes.clone();
            }
            if let Kind::Constant(index) = row.kind {
                self.constants[usize::from(index.0)] = Some(position);
            }
        }
        for span in self.layout.spans() {
            if let Some((index, row)) = span.refers_to.zip(self.row_at(span.bytes.start)) {
                self.rows[row].constants.push(index);
            }
        }
    }
}

/// Whether any code of this class file comes from this source line. It is far cheaper than a listing.
pub fn has_line(bytes: &[u8], line: u16) -> bool {
    ClassFile::read(bytes).is_ok_and(|class| {
        let mut entries = class.methods.iter().filter_map(|it| it.code()).flat_map(rows::lines);
        entries.any(|entry| entry.line_number == line)
    })
}
