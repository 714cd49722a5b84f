//! The typed tree: a program after attribution, with every name resolved and every type known.
//!
//! Types keep their generics, and no conversion is spelt out: each place says what type it wants,
//! and code generation boxes, widens or casts from the expression's own. Constant expressions are
//! folded, and parentheses are gone. The tree is at most [`crate::MAX_DEPTH`] deep, since long
//! chains are lists, so a pass may recurse.

mod declaration;
mod expression;
mod query;
mod statement;
mod walk;

pub(crate) use declaration::*;
pub(crate) use expression::*;
pub(crate) use statement::*;
pub(crate) use walk::Node;
