//! Collects a file's bytes, and refuses a count that does not fit its field.

use crate::error::WriteError;
use crate::item::Item;

pub(crate) type Result = std::result::Result<(), WriteError>;

#[derive(Default)]
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    item: &'static str,
}

impl Writer {
    pub fn field(&mut self, name: &'static str, value: &impl Item) -> Result {
        self.item = name;
        value.write(self)
    }

    /// Writes `count` as the number type `N`.
    pub fn count<N: Item + TryFrom<usize>>(&mut self, count: usize) -> Result {
        N::try_from(count).map_err(|_| WriteError::TooMany(self.item))?.write(self)
    }

    pub fn entries<T: Item>(&mut self, entries: &[T]) -> Result {
        entries.iter().try_for_each(|entry| entry.write(self))
    }

    pub fn raw(&mut self, bytes: &[u8]) -> Result {
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// Writes the contents of an attribute after their length, which is known only afterwards.
    pub fn with_length(&mut self, write: impl FnOnce(&mut Self) -> Result) -> Result {
        0u32.write(self)?;
        let start = self.bytes.len();
        write(self)?;
        let length = u32::try_from(self.bytes.len() - start);
        let length = length.map_err(|_| WriteError::TooMany("info"))?;
        self.bytes[start - 4..start].copy_from_slice(&length.to_be_bytes());
        Ok(())
    }
}
