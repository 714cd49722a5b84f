//! Identifiers, interned so that later passes compare numbers.

use std::collections::HashMap;
use std::ops::Index;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

/// An identifier where it is written. One that the source lacks is the empty string.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct Symbols {
    texts: Vec<Rc<str>>,
    by_text: HashMap<Rc<str>, Symbol, FxBuildHasher>,
}

impl Symbols {
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.by_text.get(text).copied().unwrap_or_else(|| {
            let (symbol, text) = (Symbol(self.texts.len() as u32), Rc::<str>::from(text));
            self.texts.push(text.clone());
            self.by_text.insert(text, symbol);
            symbol
        })
    }
}

impl Index<Symbol> for Symbols {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.0 as usize]
    }
}
