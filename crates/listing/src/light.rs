//! What lights up together: a source line, its instructions, their constants, and their bytes.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::{Kind, Listing, RawItem};

/// What the reader points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Row(usize),
    Byte(usize),
    Line(u16),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lit {
    /// The rows that the focus stands for.
    pub chosen: BTreeSet<usize>,
    /// The constants that those name, the code that they cover, and the users of a chosen constant.
    pub related: BTreeSet<usize>,
    /// The constants that the related constants are made of.
    pub parts: BTreeSet<usize>,
    pub lines: BTreeSet<u16>,
    /// The item around a chosen byte.
    pub item: Option<RawItem>,
}

impl Listing {
    pub fn light(&self, focus: Focus) -> Lit {
        let mut lit = Lit::default();
        match focus {
            Focus::Row(row) => lit.chosen.extend((row < self.rows.len()).then_some(row)),
            Focus::Byte(offset) => {
                lit.chosen.extend(self.row_at(offset));
                lit.item = self.item_at(offset);
            }
            Focus::Line(line) => lit.chosen.extend((0..self.rows.len()).filter(|&row| {
                (self.rows[row].kind, self.rows[row].line) == (Kind::Instruction, Some(line))
            })),
        }
        lit.related = self.named_by(&lit.chosen);
        lit.parts = self.closure(&lit.related, Listing::named_by);
        match focus {
            Focus::Line(line) => lit.lines.extend([line]),
            _ => lit.chosen.clone().into_iter().for_each(|row| self.light_around(row, &mut lit)),
        }
        lit
    }

    fn light_around(&self, position: usize, lit: &mut Lit) {
        let row = &self.rows[position];
        let covered: BTreeSet<_> = row.targets.iter().flat_map(|it| self.rows_in(it)).collect();
        let sources = match row.kind {
            Kind::Constant(_) => {
                let users = self.closure(&[position].into(), Listing::users_of);
                lit.related.extend(&users);
                users
            }
            Kind::Member { .. } | Kind::Code => self.rows_in(&row.bytes).collect(),
            _ if row.line.is_some() => [position].into(),
            _ => covered.clone(),
        };
        lit.lines.extend(sources.into_iter().filter_map(|row| self.rows[row].line));
        lit.related.extend(covered);
    }

    fn rows_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = usize> {
        bytes.clone().filter_map(|offset| self.row_at(offset))
    }

    fn named_by(&self, rows: &BTreeSet<usize>) -> BTreeSet<usize> {
        let constants = rows.iter().flat_map(|&row| &self.rows[row].constants);
        constants.filter_map(|&index| self.row_of(index)).collect()
    }

    fn users_of(&self, constants: &BTreeSet<usize>) -> BTreeSet<usize> {
        let is_wanted = |&index| self.row_of(index).is_some_and(|row| constants.contains(&row));
        (0..self.rows.len()).filter(|&row| self.rows[row].constants.iter().any(is_wanted)).collect()
    }

    /// All that some number of steps lead to. The longest sound chain runs from an instruction
    /// through a method handle, a member and a class to a name. A damaged pool may hold a cycle.
    fn closure(
        &self,
        start: &BTreeSet<usize>,
        step: fn(&Listing, &BTreeSet<usize>) -> BTreeSet<usize>,
    ) -> BTreeSet<usize> {
        const LONGEST_CHAIN: usize = 4;
        let next = |rows: &BTreeSet<usize>| (!rows.is_empty()).then(|| step(self, rows));
        std::iter::successors(next(start), next).take(LONGEST_CHAIN).flatten().collect()
    }
}
