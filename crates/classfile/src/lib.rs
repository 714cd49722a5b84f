//! Class files, as chapter 4 of the JVM specification lays them out.
//!
//! A [`ClassFile`] keeps every choice that its file made, so it is written back byte for byte. It
//! holds no positions, which a compiler could not supply: those are in a [`Layout`] beside it.
//!
//! Reading checks the structure, and that each index outside the bytecode names a constant of the
//! right kind. The rest is for the JVM to say: whether versions, names, flags and instructions are
//! legal, and whether items agree, as a call site must with `BootstrapMethods`, a method handle
//! with its member, and a table's pcs with the code.
//!
//! ```
//! use heaplab_classfile::{ClassFile, Version, flags::ClassFlags, pool_builder::PoolBuilder};
//!
//! let mut pool = PoolBuilder::default();
//! let class = ClassFile {
//!     version: Version::of_jdk(8),
//!     access_flags: ClassFlags::PUBLIC | ClassFlags::SUPER,
//!     this_class: pool.class("Hen"),
//!     super_class: Some(pool.class("java/lang/Object")),
//!     interfaces: vec![],
//!     fields: vec![],
//!     methods: vec![],
//!     attributes: vec![],
//!     constant_pool: pool.finish()?,
//! };
//! assert_eq!(ClassFile::read(&class.write()?), Ok(class));
//! # Ok::<(), heaplab_classfile::WriteError>(())
//! ```

pub mod annotation;
pub mod attribute;
mod class;
pub mod code;
pub mod descriptor;
mod error;
pub mod flags;
pub mod index;
pub mod instruction;
mod item;
pub mod layout;
pub mod number;
pub mod opcode;
pub mod pool;
pub mod pool_builder;
mod reader;
pub mod stack_map;
pub mod string;
mod writer;

pub use class::{ClassFile, Field, Method, Version};
pub use error::{Cause, ReadError, WriteError};
pub use item::ShortList;
pub use layout::Layout;
