//! The library's native methods. Each one's contract is the comment above it in the library.
//!
//! Like any instruction, a native method may be run again from its start: see [`crate::trap`].

mod annotations;
mod array_copy;
mod character;
mod class;
mod disk;
mod filter;
mod floating;
mod lifecycle;
mod loader;
mod management;
mod math;
mod members;
mod nesting;
mod object;
mod reflection;
mod system;
mod thread;
mod unsafe_access;

use heaplab_heap::objects::ObjectId;

pub(crate) use self::reflection::{boxed, field_and_holder};
use crate::Jvm;
use crate::classes::{Class, LoaderId, Method};
use crate::memory::reference;
use crate::trap::{Result, Trap};

/// Returns a slot, which is ignored if the method is void.
pub type Native = fn(&mut Jvm, Arguments) -> Result<u64>;

/// By slot: `this` is 0, and a long or a double takes two.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a [u64]);

impl Arguments<'_> {
    pub fn int(self, slot: usize) -> i32 {
        self.0[slot] as i32
    }

    pub fn long(self, slot: usize) -> i64 {
        self.0[slot] as i64
    }

    pub fn boolean(self, slot: usize) -> bool {
        self.int(slot) != 0
    }

    pub fn nullable(self, slot: usize) -> Option<ObjectId> {
        reference(self.0[slot])
    }

    /// Throws if it is null.
    pub fn object(self, slot: usize) -> Result<ObjectId> {
        self.nullable(slot).ok_or_else(Trap::null)
    }
}

pub fn int(value: i32) -> u64 {
    u64::from(value as u32)
}

/// For a native method that returns nothing.
pub fn done((): ()) -> u64 {
    0
}

/// What a program sees of the world outside the JVM.
#[derive(Clone)]
pub struct Host {
    flags: Vec<String>,
    disk: disk::Disk,
}

impl Host {
    pub fn new(flags: Vec<String>, files: Vec<(String, Vec<u8>)>) -> Host {
        Host { flags, disk: disk::Disk::new(files) }
    }

    pub fn footprint(&self) -> usize {
        self.disk.footprint()
    }
}

/// Only the library has native code: a program's own native method is never found.
pub fn find(class: &Class, method: &Method) -> Option<Native> {
    find_in_library(&class.name, &method.name).filter(|_| class.loader == LoaderId::BOOTSTRAP)
}

fn find_in_library(class: &str, method: &str) -> Option<Native> {
    let finders = [
        character::find,
        annotations::find,
        array_copy::find,
        class::find,
        crate::dynamic::natives::find,
        disk::find,
        floating::find,
        lifecycle::find,
        loader::find,
        management::find,
        math::find,
        members::find,
        nesting::find,
        object::find,
        reflection::find,
        system::find,
        thread::find,
        unsafe_access::find,
    ];
    let name = class.strip_prefix("java/lang/").unwrap_or(class);
    finders.iter().find_map(|find| find(name, method))
}

#[cfg(test)]
mod tests;
