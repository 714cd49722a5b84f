//! The types of the locals and operands before an instruction, and the moves that change them.

use std::rc::Rc;

use super::body::Body;
use super::fault::{Fault, Style, Verdict};
use super::types::Type;

#[derive(Clone, Default)]
pub struct Frame {
    /// Those past the end are `Top`. Frames share their locals until one of them stores.
    pub locals: Rc<Vec<Type>>,
    pub stack: Vec<Type>,
    /// A constructor has yet to call `super()` or `this()`.
    pub is_this_uninitialized: bool,
}

impl Frame {
    pub fn local(&self, index: usize) -> Type {
        self.locals.get(index).copied().unwrap_or(Type::Top)
    }

    pub fn size(&self) -> usize {
        self.locals.len() + self.stack.len()
    }

    pub fn types(&self) -> impl Iterator<Item = Type> {
        self.locals.iter().chain(&self.stack).copied()
    }
}

impl Body<'_, '_> {
    pub fn push(&mut self, it: Type) -> Verdict {
        self.frame.stack.extend(it.slots());
        self.check_depth()
    }

    pub fn check_depth(&self) -> Verdict {
        if self.frame.stack.len() <= self.code.max_stack.into() {
            return Ok(());
        }
        let fault = Fault::new("Operand stack overflow", "Stack size too large");
        Err(fault.because("Exceeded max stack size."))
    }

    pub fn pop_slot(&mut self) -> Verdict<Type> {
        self.frame.stack.pop().ok_or_else(underflow)
    }

    /// Pops a primitive, or any object.
    pub fn pop(&mut self, wanted: Type) -> Verdict {
        if self.style == Style::Checking && self.frame.stack.len() < wanted.slots().count() {
            return Err(underflow());
        }
        self.pop_as(wanted, "").map(drop)
    }

    /// `mismatch` is what inference says of an object of the wrong class.
    pub fn pop_as(&mut self, wanted: Type, mismatch: &str) -> Verdict<Type> {
        let mut found = wanted;

        for slot in wanted.slots().rev() {
            found = self.pop_slot()?;
            if !self.types.is_assignable(found, slot)? {
                let words = match (found, wanted) {
                    (Type::Object(_), Type::Object(_)) => mismatch.into(),
                    (_, Type::Object(_)) => expecting("object/array"),
                    _ => expecting(&self.types.show(wanted)),
                };
                return Err(self.bad_operand(found, &self.types.show(slot), words));
            }
        }
        Ok(found)
    }

    /// Pops a reference, which may be uninitialized.
    pub fn pop_reference(&mut self) -> Verdict<Type> {
        let found = self.pop_slot()?;
        if found.is_reference() {
            return Ok(found);
        }
        Err(self.bad_operand(found, "reference type", expecting("object/array")))
    }

    /// The fault of an operand that was just popped.
    pub fn bad_operand(&self, found: Type, wanted: &str, inference: impl Into<String>) -> Fault {
        Fault::new("Bad type on operand stack", inference).because(self.misfit(found, wanted))
    }

    pub fn misfit(&self, found: Type, wanted: &str) -> String {
        let (found, slot) = (self.types.show(found), self.frame.stack.len());
        format!("Type {found} (current frame, stack[{slot}]) is not assignable to {wanted}")
    }

    /// Reads a local of a primitive type, or for `None` any reference.
    pub fn load(&self, index: u16, wanted: Option<Type>) -> Verdict<Type> {
        let index = usize::from(index);
        let is_pair = wanted.and_then(Type::second_half).is_some();
        if !is_pair && index >= self.code.max_locals.into() {
            return Err(no_such_local(index));
        }
        if is_pair && index + 1 >= self.frame.locals.len() {
            let inference =
                format!("Accessing value from uninitialized register pair {index}/{}", index + 1);
            return Err(Fault::new("get long/double overflows locals", inference));
        }
        let found = self.frame.local(index);
        let misfit = match wanted {
            None => (!found.is_reference()).then_some((index, None)),
            Some(wanted) => (index..)
                .zip(wanted.slots())
                .find(|&(at, slot)| self.frame.local(at) != slot)
                .map(|(at, slot)| (at, Some(slot))),
        };
        let Some((at, wanted)) = misfit else { return Ok(found) };
        let register =
            if is_pair { format!("pair {index}/{}", index + 1) } else { index.to_string() };
        let is_unset =
            (index..=index + usize::from(is_pair)).all(|at| self.frame.local(at) == Type::Top);
        let inference = if wanted.is_none() && matches!(found, Type::ReturnAddress(_)) {
            format!("Cannot load return address from register {register}")
        } else if is_unset {
            format!("Accessing value from uninitialized register {register}")
        } else {
            format!("Register {register} contains wrong type")
        };
        let found = self.types.show(self.frame.local(at));
        let wanted = wanted.map_or("reference type".into(), |it| self.types.show(it));
        Err(Fault::new("Bad local variable type", inference).because(format!(
            "Type {found} (current frame, locals[{at}]) is not assignable to {wanted}"
        )))
    }

    pub fn store(&mut self, index: u16, it: Type) -> Verdict {
        let start = usize::from(index);
        let end = start + it.slots().count();
        if end > self.code.max_locals.into() {
            return Err(no_such_local(start));
        }
        // A long or a double that loses one half loses both.
        if start > 0 && self.frame.local(start).is_second_half() {
            self.set_local(start - 1, Type::Top)?;
        }
        if self.frame.local(end).is_second_half() {
            self.set_local(end, Type::Top)?;
        }
        (start..).zip(it.slots()).try_for_each(|(at, slot)| self.set_local(at, slot))
    }

    fn set_local(&mut self, index: usize, it: Type) -> Verdict {
        if self.style == Style::Inference {
            self.written.push(index);
        }
        if self.frame.local(index) != it {
            let (old, is_shared) =
                (self.frame.locals.len(), Rc::strong_count(&self.frame.locals) > 1);
            let length = old.max(index + 1);
            self.types.spend(if is_shared { length } else { length - old })?;
            let locals = Rc::make_mut(&mut self.frame.locals);
            locals.resize(length, Type::Top);
            locals[index] = it;
        }
        Ok(())
    }

    /// Changes every copy of a value, as a constructor does to its object.
    pub fn replace(&mut self, old: Type, new: Type) -> Verdict {
        self.types.spend(self.frame.size())?;
        self.frame.stack.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
        for index in 0..self.frame.locals.len() {
            if self.frame.locals[index] == old {
                self.set_local(index, new)?;
            }
        }
        Ok(())
    }
}

fn no_such_local(index: usize) -> Fault {
    Fault::plain("Local variable table overflow").because(format!("Local index {index} is invalid"))
}

fn underflow() -> Fault {
    Fault::new("Operand stack underflow", "Unable to pop operand off an empty stack")
        .because("Attempt to pop empty stack.")
}

pub fn expecting(what: &str) -> String {
    format!("Expecting to find {what} on stack")
}
