//! Verification of instructions (JVMS 4.9 and 4.10).
//!
//! A *frame* gives a type to each local and operand, and `step` says what an instruction does to
//! one. Two drivers share it. Type checking makes one pass, and compares with the frames that the
//! compiler declared. Type inference, for files without them, merges frames until none changes.

mod body;
mod checking;
mod fault;
mod frame;
mod inference;
mod members;
mod operands;
mod stack_map;
mod step;
mod types;

use heaplab_classfile::ClassFile;
use heaplab_classfile::string::{JavaStr, JavaString};
use heaplab_heap::jdk::Jdk;

use self::body::Body;
use self::fault::{Fault, Style};
use self::types::Types;
use super::{Hierarchy, Refusal};

/// Verifies a class that [`parse`](super::parse) made. After a `Stop`, call it again.
pub fn verify<H: Hierarchy>(
    class: &ClassFile,
    jdk: Jdk,
    hierarchy: &mut H,
) -> Result<Result<(), Refusal>, H::Stop> {
    let mut asker = Asker { hierarchy, stop: None };
    let major = class.version.major_version;
    let style = if major >= 50 { Style::Checking } else { Style::Inference };
    let mut verdict = verify_methods(class, jdk, style, &mut asker);
    // Version 50 came before all tools wrote stack maps.
    if major == 50 && verdict.is_err() && asker.stop.is_none() {
        verdict = verify_methods(class, jdk, Style::Inference, &mut asker);
    }
    asker.stop.map_or(Ok(verdict), Err)
}

fn verify_methods(
    class: &ClassFile,
    jdk: Jdk,
    style: Style,
    hierarchy: &mut dyn Hierarchy<Stop = Fault>,
) -> Result<(), Refusal> {
    let mut types = Types::new(class, jdk, hierarchy);
    for method in &class.methods {
        let Some(code) = method.code() else { continue };
        let mut body = Body::new(&mut types, method, code, style);
        let verdict = match style {
            Style::Checking => checking::check(&mut body),
            Style::Inference => inference::infer(&mut body),
        };
        verdict.map_err(|fault| fault.refusal(&body))?;
    }
    Ok(())
}

/// Sets a `Stop` aside and unwinds as a fault does, so the verifier needs no type parameter.
struct Asker<'a, H: Hierarchy> {
    hierarchy: &'a mut H,
    stop: Option<H::Stop>,
}

impl<H: Hierarchy> Asker<'_, H> {
    fn ask<T>(&mut self, question: impl FnOnce(&mut H) -> Result<T, H::Stop>) -> Result<T, Fault> {
        question(self.hierarchy).map_err(|stop| {
            self.stop = Some(stop);
            Fault::plain("")
        })
    }
}

impl<H: Hierarchy> Hierarchy for Asker<'_, H> {
    type Stop = Fault;

    fn is_interface(&mut self, class: &JavaStr) -> Result<bool, Fault> {
        self.ask(|it| it.is_interface(class))
    }

    fn is_subclass(&mut self, class: &JavaStr, ancestor: &JavaStr) -> Result<bool, Fault> {
        self.ask(|it| it.is_subclass(class, ancestor))
    }

    fn superclasses(&mut self, class: &JavaStr) -> Result<Vec<JavaString>, Fault> {
        self.ask(|it| it.superclasses(class))
    }

    fn is_protected_elsewhere(
        &mut self,
        class: &JavaStr,
        name: &JavaStr,
        descriptor: &JavaStr,
    ) -> Result<bool, Fault> {
        self.ask(|it| it.is_protected_elsewhere(class, name, descriptor))
    }
}
