//! Symbols: the classes, members and variables that names stand for.
//!
//! A symbol is the same whether it comes from source or from a class file. Its parts are worked out
//! when first asked for, through the [`Context`](crate::context::Context).

/// Makes each symbol equal only to itself.
macro_rules! by_identity {
    ($($name:ident),*) => {$(
        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $name<'_> {}

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }
    )*};
}
pub(crate) use by_identity;

mod class;
mod class_file;
mod constant;
mod flags;
mod member;
mod signature;

pub(crate) use class::*;
pub(crate) use constant::Constant;
pub(crate) use flags::Flags;
pub(crate) use member::*;
