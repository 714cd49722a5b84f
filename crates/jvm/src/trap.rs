//! Why an instruction could not finish.
//!
//! An instruction that needs a collection, a class loader or a lock gives up with a trap. The
//! machine sees to the cause, and then runs the instruction again from its start. So whatever can
//! trap must change nothing that matters before its last chance to, and must not count on an object
//! that it made on an earlier try.

use heaplab_heap::objects::ObjectId;

use crate::classes::MethodId;

pub(crate) type Result<T> = std::result::Result<T, Trap>;

#[derive(Debug)]
pub(crate) enum Trap {
    /// The heap has a collection to run first.
    Collect,
    /// The thread must wait. Whoever wakes it may be wrong, so it checks again.
    Block,
    /// Java code must run first.
    Call(Box<Upcall>),
    /// A native method that returns nothing has ended, and other threads should have a turn.
    Yield,
    /// The JVM throws a new exception.
    Raise(Box<Raise>),
    Throw(ObjectId),
}

#[derive(Debug)]
pub(crate) struct Upcall {
    pub method: MethodId,
    /// As slots: a long or a double takes two.
    pub arguments: Vec<u64>,
    /// Otherwise it takes a native method's place, and its result is that method's.
    pub retries: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Raise {
    /// Such as `java/lang/LinkageError`.
    pub class: &'static str,
    pub message: Option<String>,
}

impl Trap {
    pub fn raise(class: &'static str, message: impl ToString) -> Trap {
        Trap::Raise(Box::new(Raise { class, message: Some(message.to_string()) }))
    }

    /// An exception without a message.
    pub fn bare(class: &'static str) -> Trap {
        Trap::Raise(Box::new(Raise { class, message: None }))
    }

    pub fn null() -> Trap {
        Trap::bare("java/lang/NullPointerException")
    }

    pub fn out_of_memory(message: &str) -> Trap {
        Trap::raise("java/lang/OutOfMemoryError", message)
    }

    /// Runs a method, and then the instruction again.
    pub fn first_call(method: MethodId, arguments: Vec<u64>) -> Trap {
        Trap::Call(Box::new(Upcall { method, arguments, retries: true }))
    }

    /// Ends a native method with a call, whose result or exception becomes its own.
    pub fn forward(method: MethodId, arguments: Vec<u64>) -> Trap {
        Trap::Call(Box::new(Upcall { method, arguments, retries: false }))
    }
}

impl From<crate::verify::Refusal> for Trap {
    fn from(refusal: crate::verify::Refusal) -> Trap {
        Trap::raise(refusal.error, refusal.message)
    }
}
