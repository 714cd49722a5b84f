//! What every pass shares: the memory that symbols live in, the classes by name, and the errors.
//!
//! Everything is allocated for the whole compilation, whose lifetime is `'c`. So types, symbols and
//! typed trees are plain references that are free to copy, and nothing is dropped recursively.

use std::cell::{Cell, OnceCell, RefCell};

use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::attribute::Results;
use crate::enter::File;
use crate::model::{Class, ClassSymbol};
use crate::problem::Complaint;
use crate::{ClassPath, Diagnostic, MAX_DEPTH, MAX_PROBLEMS, Options, Span};

#[derive(Default)]
pub(crate) struct Arenas<'c> {
    bump: Bump,
    /// Apart, because these own tables that must be dropped.
    files: typed_arena::Arena<File<'c>>,
    classes: typed_arena::Arena<ClassSymbol<'c>>,
}

pub(crate) struct Context<'c> {
    arenas: &'c Arenas<'c>,
    pub options: Options,
    /// See [`crate::compile_library`].
    pub is_lean: bool,
    pub class_path: &'c dyn ClassPath,
    /// By binary name. `None` records that the class path was asked in vain.
    pub classes: RefCell<FxHashMap<&'c str, Option<Class<'c>>>>,
    pub source_packages: RefCell<FxHashSet<&'c str>>,
    pub object_class: OnceCell<Class<'c>>,
    pub string_class: OnceCell<Class<'c>>,
    /// Of the lambdas and switch expressions that are being attributed, the innermost last.
    pub results: RefCell<Results<'c>>,
    pub errors: RefCell<Vec<Diagnostic>>,
    pub notes: RefCell<Vec<Diagnostic>>,
    pub needs_jdk: Cell<Option<u8>>,
    next_id: Cell<u32>,
    depth: Cell<usize>,
    fuel: Cell<u32>,
}

/// How many steps the type system may take for one statement. Subtyping with wildcards is
/// undecidable, and inference can be exponential, so something must stop them.
const FUEL: u32 = 2_000_000;

impl<'c> Context<'c> {
    pub fn new(
        arenas: &'c Arenas<'c>,
        class_path: &'c dyn ClassPath,
        options: Options,
        is_lean: bool,
    ) -> Self {
        Context {
            arenas,
            options,
            is_lean,
            class_path,
            classes: RefCell::default(),
            source_packages: RefCell::default(),
            object_class: OnceCell::new(),
            string_class: OnceCell::new(),
            results: RefCell::default(),
            errors: RefCell::default(),
            notes: RefCell::default(),
            needs_jdk: Cell::new(None),
            next_id: Cell::new(0),
            depth: Cell::new(0),
            fuel: Cell::new(FUEL),
        }
    }

    /// The value is never dropped, so it must own no other memory.
    pub fn alloc<T>(&self, value: T) -> &'c T {
        const { assert!(!std::mem::needs_drop::<T>()) };
        self.arenas.bump.alloc(value)
    }

    pub fn slice<T: Copy>(&self, items: &[T]) -> &'c [T] {
        self.arenas.bump.alloc_slice_copy(items)
    }

    pub fn collect<T: Copy>(&self, items: impl IntoIterator<Item = T>) -> &'c [T] {
        self.slice(&Vec::from_iter(items))
    }

    pub fn text(&self, text: &str) -> &'c str {
        self.arenas.bump.alloc_str(text)
    }

    pub fn add_class(&self, class: ClassSymbol<'c>) -> Class<'c> {
        self.arenas.classes.alloc(class)
    }

    pub fn add_file(&self, file: File<'c>) -> &'c File<'c> {
        self.arenas.files.alloc(file)
    }

    /// A number that no other call returns.
    pub fn fresh_id(&self) -> u32 {
        self.next_id.replace(self.next_id.get() + 1)
    }

    /// `file` is an index into the sources. A place gets only its first complaint.
    pub fn report(&self, file: usize, span: Span, complaint: Complaint) {
        add(&mut self.errors.borrow_mut(), file, span, complaint);
    }

    pub fn note(&self, file: usize, span: Span, complaint: Complaint) {
        add(&mut self.notes.borrow_mut(), file, span, complaint);
    }

    /// Reports the use of something that JDKs have only from version `since` on.
    pub fn report_too_new(&self, file: usize, span: Span, since: u8, complaint: Complaint) {
        self.needs_jdk.set(self.needs_jdk.get().max(Some(since)));
        self.report(file, span, complaint);
    }

    pub fn error_count(&self) -> usize {
        self.errors.borrow().len()
    }

    /// Runs `work` one level deeper, unless that would risk the stack.
    pub fn deeper<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let depth = self.depth.get();
        if depth >= MAX_DEPTH {
            self.exhaust();
            return None;
        }
        self.depth.set(depth + 1);
        let result = work();
        self.depth.set(depth);
        Some(result)
    }

    /// Outside any statement, each question about types has an allowance of its own.
    pub fn begin_question(&self) {
        if self.depth.get() == 0 {
            self.refuel();
        }
    }

    /// Pays for one step of the type system. When this fails, the step should give up.
    pub fn burn(&self) -> bool {
        self.fuel.replace(self.fuel.get().saturating_sub(1)) > 0
    }

    pub fn exhaust(&self) {
        self.fuel.set(0);
    }

    pub fn is_exhausted(&self) -> bool {
        self.fuel.get() == 0
    }

    /// Starts a new allowance of steps, and says whether the last one ran out.
    pub fn refuel(&self) -> bool {
        self.fuel.replace(FUEL) == 0
    }
}

fn add(list: &mut Vec<Diagnostic>, file: usize, span: Span, complaint: Complaint) {
    let is_here = |old: &Diagnostic| (old.file, old.problem.span) == (file, span);
    if list.len() < MAX_PROBLEMS && !list.iter().any(is_here) {
        list.push(Diagnostic { file, problem: complaint.at(span) });
    }
}
