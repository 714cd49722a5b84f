//! A cursor over untrusted bytes, which can note where each item lies.

use crate::attribute::Place;
use crate::error::{Cause, ReadError};
use crate::index::Index;
use crate::item::Item;
use crate::layout::{Label, Layout};
use crate::pool::{ConstantPool, Tag};

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// An index, where it was found, and the kinds of constant that it may name.
struct Reference {
    index: Index,
    expected: &'static [Tag],
    offset: usize,
    item: &'static str,
}

pub(crate) struct Reader<'a> {
    /// Ends where the attribute being read does, so that none can read its neighbour.
    bytes: &'a [u8],
    in_attribute: bool,
    item: &'static str,
    /// Constants may refer forwards, so their references wait until the pool is whole.
    unchecked: Vec<Reference>,
    pub offset: usize,
    pub pool: Option<ConstantPool>,
    pub layout: Option<Layout>,
    pub major_version: u16,
    pub place: Place,
    pub skips_code: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], item: &'static str) -> Self {
        Self {
            bytes,
            in_attribute: false,
            item,
            unchecked: Vec::new(),
            offset: 0,
            pool: None,
            layout: None,
            major_version: 0,
            place: Place::Class,
            skips_code: false,
        }
    }

    pub fn error(&self, offset: usize, cause: Cause) -> ReadError {
        ReadError { cause, offset, item: self.item }
    }

    pub fn remaining(&self) -> usize {
        self.bytes.len().saturating_sub(self.offset)
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let rest = self.bytes.get(self.offset..);
        let Some(taken) = rest.and_then(|rest| rest.get(..length)) else {
            let cause = if self.in_attribute { Cause::AttributeTooShort } else { Cause::Truncated };
            return Err(self.error(self.offset, cause));
        };
        self.offset += length;
        Ok(taken)
    }

    pub fn read<T: Item>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// Reads the item that the specification calls `name`.
    pub fn field<T: Item>(&mut self, name: &'static str) -> Result<T> {
        self.span(Label::Field(name), T::read)
    }

    /// Reads a number that only some values of are allowed.
    pub fn checked<N: Item + Copy, T>(
        &mut self,
        name: &'static str,
        accept: impl FnOnce(N) -> Option<T>,
        cause: impl FnOnce(N) -> Cause,
    ) -> Result<T> {
        let offset = self.offset;
        let number = self.field(name)?;
        accept(number).ok_or_else(|| ReadError { cause: cause(number), offset, item: name })
    }

    /// The list grows only as entries are found, since the count may be a lie.
    pub fn entries<T: Item>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|position| self.span(Label::Entry(position), T::read)).collect()
    }

    /// Reads a count and its entries. Those before a fault stay in `table`.
    pub fn table<T: Item>(&mut self, name: &'static str, table: &mut Vec<T>) -> Result<()> {
        self.span(Label::Field(name), |reader| {
            for position in 0..reader.field::<u16>("count")? {
                table.push(reader.span(Label::Entry(position.into()), T::read)?);
            }
            Ok(())
        })
    }

    /// Gives a label to all the bytes that `read` takes.
    pub fn span<T>(
        &mut self,
        label: Label,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = self.item;
        if let Label::Field(name) = label {
            self.item = name;
        }
        if let Some(layout) = &mut self.layout {
            layout.open(label, self.offset);
        }
        let result = read(self);
        if let Some(layout) = &mut self.layout {
            layout.close(self.offset);
        }
        self.item = outer;
        result
    }

    /// Reads the contents of an attribute, which must take exactly `length` bytes.
    pub fn within<T>(
        &mut self,
        length: u32,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (start, outer) = (self.offset, (self.bytes, self.in_attribute));
        self.take(length as usize)?;
        (self.bytes, self.in_attribute) = (&self.bytes[..self.offset], true);
        self.offset = start;
        let contents = read(self)?;
        if self.remaining() > 0 {
            return Err(self.error(self.offset, Cause::AttributeTooLong));
        }
        (self.bytes, self.in_attribute) = outer;
        Ok(contents)
    }

    /// Reads the index of a constant that must be of an `expected` kind.
    pub fn index(&mut self, expected: &'static [Tag]) -> Result<Index> {
        let offset = self.offset;
        let index = Index(self.read()?);
        if let Some(layout) = &mut self.layout {
            layout.refer_to(index);
        }
        let reference = Reference { index, expected, offset, item: self.item };
        match &self.pool {
            Some(pool) => reference.check(pool)?,
            None => self.unchecked.push(reference),
        }
        Ok(index)
    }

    /// Checks the pool's own references, and keeps it to check those that follow.
    pub fn adopt(&mut self, pool: ConstantPool) -> Result<()> {
        let pool = self.pool.insert(pool);
        self.unchecked.drain(..).try_for_each(|reference| reference.check(pool))
    }
}

impl Reference {
    fn check(&self, pool: &ConstantPool) -> Result<()> {
        let Self { index, expected, offset, item } = *self;
        let cause = match pool.get(index).map(|constant| constant.tag()) {
            Some(found) if expected.contains(&found) => return Ok(()),
            Some(found) => Cause::WrongConstant { index, found, expected },
            None => Cause::NoSuchConstant(index),
        };
        Err(ReadError { cause, offset, item })
    }
}
