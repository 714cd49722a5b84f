//! Initialization (JVMS 5.5): once for each class, by one thread, and superclasses first.

use heaplab_classfile::attribute::Info;
use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::index::Index;
use heaplab_classfile::pool::Constant;
use heaplab_classfile::string::to_utf16;

use super::{ClassId, State};
use crate::Jvm;
use crate::memory::slot;
use crate::threads::Wait;
use crate::trap::{Result, Trap};

impl Jvm {
    /// Succeeds once the class is initialized, or while this very thread is initializing it. That
    /// is how an initializer can see its own class's statics still at zero.
    pub(crate) fn initialize(&mut self, class: ClassId) -> Result<()> {
        let thread = self.threads.current_id();
        match self.classes[class].state {
            State::Initialized => Ok(()),
            State::Initializing(owner) if owner == thread => Ok(()),
            State::Initializing(_) => Err(self.wait_for(Wait::Initialization)),
            State::Erroneous if self.jdk() as u8 > 8 => {
                let step = self.boot_method("java/lang/Lifecycle", "failAgain", None)?;
                Err(Trap::first_call(step, vec![slot(self.mirror(class)?)]))
            }
            State::Erroneous | State::Unloaded => Err(Trap::raise(
                "java/lang/NoClassDefFoundError",
                format!("Could not initialize class {}", self.class_name(class)),
            )),
            State::Loaded | State::Linked => {
                self.link(class)?;
                let mirror = self.mirror(class)?;
                self.set_constant_fields(class)?;
                let is_ready = |&it: &ClassId| self.classes[it].state == State::Initialized;
                if self.initializer(class).is_none()
                    && self.initialized_before(class).iter().all(is_ready)
                {
                    self.classes[class].state = State::Initialized;
                    return Ok(());
                }
                let step = self.boot_method("java/lang/Lifecycle", "initialize", None)?;
                self.classes[class].state = State::Initializing(thread);
                Err(Trap::first_call(step, vec![slot(mirror)]))
            }
        }
    }

    pub(crate) fn run_initializer(&mut self, class: ClassId) -> Result<()> {
        self.initialized_before(class).into_iter().try_for_each(|it| self.initialize(it))?;
        self.initializer(class).map_or(Ok(()), |method| Err(Trap::forward(method, Vec::new())))
    }

    pub(crate) fn end_initialization(&mut self, class: ClassId, succeeded: bool) {
        self.classes[class].state = if succeeded { State::Initialized } else { State::Erroneous };
        self.wake_all(Wait::Initialization);
    }

    fn initializer(&self, class: ClassId) -> Option<super::MethodId> {
        self.classes.declared_method(class, "<clinit>", Some("()V"))
    }

    /// The superclass, and the interfaces that have default methods, each after its own supertypes.
    fn initialized_before(&self, class: ClassId) -> Vec<ClassId> {
        let classes = &self.classes;
        let has_default = |&it: &ClassId| {
            classes[it].method_ids().any(|it| {
                !classes[it].flags.intersects(MethodFlags::ABSTRACT | MethodFlags::STATIC)
            })
        };
        if classes[class].is_interface() {
            return Vec::new();
        }
        let (mut order, mut path) = (Vec::new(), vec![(class, 0)]);
        while let Some((current, next)) = path.pop() {
            match classes[current].interfaces.get(next) {
                Some(parent) if order.contains(parent) => path.push((current, next + 1)),
                Some(&parent) => path.extend([(current, next + 1), (parent, 0)]),
                None => order.push(current),
            }
        }
        order.pop();
        classes[class].superclass.into_iter().chain(order.into_iter().filter(has_default)).collect()
    }

    /// A constant needs no code: its value is in the field's `ConstantValue` attribute.
    fn set_constant_fields(&mut self, class: ClassId) -> Result<()> {
        let (Some(file), fields) =
            (self.classes[class].file.clone(), self.classes[class].fields.clone())
        else {
            return Ok(());
        };
        for (info, field) in file.fields.iter().zip(&*fields).filter(|(_, field)| field.is_static())
        {
            for attribute in &info.attributes {
                if let Info::ConstantValue(index) = attribute.info {
                    let (value, mirror) =
                        (self.constant_value(class, index.into())?, self.mirror(class)?);
                    self.store(mirror, field.cell, value);
                }
            }
        }
        Ok(())
    }

    /// The slot that a number or a string of the constant pool fills. A string is interned, and is
    /// kept for as long as the class is.
    pub(crate) fn constant_value(&mut self, class: ClassId, index: Index) -> Result<u64> {
        let Some(file) = self.classes[class].file.clone() else { return Ok(0) };
        Ok(match file.constant_pool.get(index) {
            Some(&Constant::Integer { value }) => (value as u32).into(),
            Some(&Constant::Float { bits }) => bits.into(),
            Some(&Constant::Long { value }) => value as u64,
            Some(&Constant::Double { bits }) => bits,
            _ => {
                let literal = self
                    .literal(&file.constant_pool.string(index).map(to_utf16).unwrap_or_default())?;
                self.keep_with(self.classes[class].loader, literal)?;
                slot(literal)
            }
        })
    }
}
