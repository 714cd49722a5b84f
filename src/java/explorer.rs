//! Which class is open, and what is lit in it. Free of the DOM.

use std::rc::Rc;

use heaplab_listing::jar::Class;
use heaplab_listing::{Focus, Kind, Listing, Lit, has_line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    Source,
    #[default]
    Code,
    Pool,
    Bytes,
}

/// A line of the bytecode pane or of the pool's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub row: usize,
    /// It explains the row above.
    pub is_meaning: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub explains: bool,
    pub shows_attributes: bool,
}

/// A move by key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lines(isize),
    /// Among the bytes, to the item before or after.
    Item {
        is_forward: bool,
    },
}

pub const BYTES_PER_LINE: usize = 8;

#[derive(Default)]
pub struct Explorer {
    pub classes: Rc<Vec<Class>>,
    pub chosen: usize,
    pub listing: Rc<Listing>,
    pub options: Options,
    pub code: Rc<[Entry]>,
    pub pool: Rc<[Entry]>,
    pub lit: Rc<Lit>,
    /// Counts the changes of what is lit. At each, the panes scroll to it, but for the quiet one.
    pub turn: u32,
    /// The pane that the pointer or the caret is in, which must not move under it.
    pub quiet: Option<Pane>,
    /// Chosen by a press, a key or the caret. It stays while the pointer is elsewhere.
    pinned: Option<Focus>,
    hovered: Option<Focus>,
}

impl Explorer {
    /// Stays on the class of the same name, if there still is one.
    pub fn show(&mut self, classes: Rc<Vec<Class>>) {
        let name = self.class().map(|class| &class.name);
        let same = classes.iter().position(|class| Some(&class.name) == name);
        self.classes = classes;
        self.choose(same.unwrap_or(0));
    }

    pub fn choose(&mut self, position: usize) {
        self.chosen = position;
        self.listing =
            Rc::new(self.class().map(|it| Listing::of(it.bytes.clone())).unwrap_or_default());
        self.pool = self.entries(|kind| matches!(kind, Kind::Constant(_)), false);
        self.set_options(self.options);
        let last_byte = self.listing.bytes.len().checked_sub(1);
        let fault = self.listing.faults.first().zip(last_byte);
        self.pin(fault.map(|(fault, last)| Focus::Byte(fault.offset.min(last))), None);
    }

    /// Opens the class that has code from this line, among those that `is_of_file` accepts.
    pub fn follow_line(&mut self, line: u16, is_of_file: impl Fn(usize) -> bool) {
        let has_it =
            |position: usize| is_of_file(position) && has_line(&self.classes[position].bytes, line);
        let is_here = self.listing.rows.iter().any(|row| row.line == Some(line));
        if !(is_here && is_of_file(self.chosen))
            && let Some(position) = (0..self.classes.len()).find(|&it| has_it(it))
        {
            self.choose(position);
        }
    }

    pub fn class(&self) -> Option<&Class> {
        self.classes.get(self.chosen)
    }

    pub fn set_options(&mut self, options: Options) {
        let is_shown = |kind| match kind {
            Kind::Pool | Kind::Constant(_) => false,
            Kind::Class | Kind::Member { .. } | Kind::Instruction | Kind::Case | Kind::Handler => {
                true
            }
            _ => options.shows_attributes,
        };
        (self.options, self.code) = (options, self.entries(is_shown, options.explains));
        self.relight(None);
    }

    pub fn focus(&self) -> Option<Focus> {
        self.hovered.or(self.pinned)
    }

    pub fn pin(&mut self, focus: Option<Focus>, quiet: Option<Pane>) {
        (self.pinned, self.hovered) = (focus, None);
        self.relight(quiet);
    }

    /// Returns whether anything changed.
    pub fn hover(&mut self, focus: Option<Focus>, pane: Pane) -> bool {
        let before = self.focus();
        self.hovered = focus;
        let has_changed = self.focus() != before;
        if has_changed {
            self.relight(Some(pane));
        }
        has_changed
    }

    pub fn step(&mut self, pane: Pane, step: Step) {
        let focus = match pane {
            Pane::Bytes => self.step_in_bytes(step).map(Focus::Byte),
            Pane::Pool => self.step_in_rows(&self.pool, step).map(Focus::Row),
            _ => self.step_in_rows(&self.code, step).map(Focus::Row),
        };
        self.pin(focus.or(self.pinned), None);
    }

    /// The first move in a pane lands on what is lit there, or else on its first line.
    fn step_in_rows(&self, entries: &[Entry], step: Step) -> Option<usize> {
        let Step::Lines(lines) = step else { return None };
        let rows: Vec<_> = entries.iter().filter(|it| !it.is_meaning).map(|it| it.row).collect();
        let position = match rows.iter().position(|&row| self.focus() == Some(Focus::Row(row))) {
            Some(position) => position.saturating_add_signed(lines),
            _ if lines.unsigned_abs() >= rows.len() => 0_usize.saturating_add_signed(lines),
            _ => return entries.get(self.first_lit(entries).unwrap_or(0)).map(|entry| entry.row),
        };
        rows.get(position).or(rows.last()).copied()
    }

    fn step_in_bytes(&self, step: Step) -> Option<usize> {
        let last = self.listing.bytes.len().checked_sub(1)?;
        let Some(Focus::Byte(offset)) = self.focus() else {
            return Some(self.first_lit_byte().unwrap_or(0).min(last));
        };
        let item = |offset| self.listing.item_at(offset).map_or(offset..offset + 1, |it| it.bytes);
        let offset = match step {
            Step::Lines(lines) => {
                offset.saturating_add_signed(lines.saturating_mul(BYTES_PER_LINE as isize))
            }
            Step::Item { is_forward: true } => item(offset).end,
            Step::Item { is_forward: false } => item(item(offset).start.saturating_sub(1)).start,
        };
        Some(offset.min(last))
    }

    /// The position of the entry that a pane should bring into view.
    pub fn first_lit(&self, entries: &[Entry]) -> Option<usize> {
        let position = |&row: &usize| {
            let position = entries.partition_point(|entry| entry.row < row);
            entries.get(position).filter(|entry| entry.row == row).map(|_| position)
        };
        self.lit.chosen.iter().chain(&self.lit.related).find_map(position)
    }

    pub fn first_lit_byte(&self) -> Option<usize> {
        match self.focus()? {
            Focus::Byte(offset) => Some(offset),
            _ => Some(self.listing.rows[*self.lit.chosen.first()?].bytes.start),
        }
    }

    fn relight(&mut self, quiet: Option<Pane>) {
        self.lit = Rc::new(self.focus().map(|it| self.listing.light(it)).unwrap_or_default());
        (self.turn, self.quiet) = (self.turn.wrapping_add(1), quiet);
    }

    fn entries(&self, is_shown: impl Fn(Kind) -> bool, explains: bool) -> Rc<[Entry]> {
        let shown = self.listing.rows.iter().enumerate().filter(|(_, row)| is_shown(row.kind));
        let entries = shown.flat_map(|(row, it)| {
            let is_explained =
                explains && matches!(it.kind, Kind::Instruction | Kind::Member { .. });
            let meaning = is_explained.then_some(Entry { row, is_meaning: true });
            [Entry { row, is_meaning: false }].into_iter().chain(meaning)
        });
        entries.collect()
    }
}
