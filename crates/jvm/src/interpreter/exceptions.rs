//! Making, throwing and catching exceptions, and the stack traces that they keep.

use heaplab_classfile::flags::MethodFlags;
use heaplab_heap::objects::ObjectId;

use super::Frame;
use super::reflective_frames::{Line, NATIVE_LINE};
use crate::Jvm;
use crate::classes::{ClassId, LoaderId, MethodId, Primitive, text};
use crate::code::Handler;
use crate::memory::slot;
use crate::threads::ThreadId;
use crate::trap::{Raise, Result, Trap};

/// As on HotSpot, four have room for a short trace. The one that is left is used again and again.
pub const SPARE_ERRORS: usize = 5;
const SPARE_DEPTH: usize = 32;
const MAX_DEPTH: usize = 1024;

/// A method, and a pc in its bytecode.
pub type Place = (MethodId, u16);

impl Jvm {
    pub(crate) fn heap_space_error() -> Raise {
        Raise { class: "java/lang/OutOfMemoryError", message: Some("Java heap space".into()) }
    }

    /// Makes the exception and throws it. If that needs a collection, it is tried again afterwards.
    pub(crate) fn raise(&mut self, raise: Raise) -> Result<()> {
        let is_heap_full = raise.message == Self::heap_space_error().message;
        let made = if is_heap_full { Err(Trap::null()) } else { self.new_exception(&raise, 0) };
        match made {
            Ok(exception) => Err(Trap::Throw(exception)),
            Err(Trap::Collect) => {
                self.threads.current_mut().raising = Some(raise);
                Err(Trap::Collect)
            }
            Err(_) => Err(Trap::Throw(self.spare_error())),
        }
    }

    /// No constructor runs, so this works with the stack full.
    fn new_exception(&mut self, raise: &Raise, room: usize) -> Result<ObjectId> {
        let class = self.boot_class(raise.class)?;
        let (exception, backtrace) = (self.new_object(class)?, self.new_backtrace(None, room)?);
        let message = raise.message.as_ref().map(|text| self.new_string(text)).transpose()?;
        self.set(exception, "detailMessage", message);
        self.set(exception, "backtrace", Some(backtrace));
        self.set(exception, "cause", Some(exception));
        Ok(exception)
    }

    pub(crate) fn new_spare_error(&mut self) -> Result<ObjectId> {
        self.new_exception(&Self::heap_space_error(), SPARE_DEPTH)
    }

    fn spare_error(&mut self) -> ObjectId {
        let errors = &mut self.memory.spare_errors;
        let Some(error) = (errors.len() > 1).then(|| errors.pop()).flatten() else {
            return errors[0];
        };
        if let Some(backtrace) = self.get(error, "backtrace") {
            self.fill_backtrace(backtrace, &self.trace(self.threads.current_id(), None));
        }
        error
    }

    /// A `long[]` of places. `made` is the class of an exception whose own frames are left out.
    pub(crate) fn new_backtrace(&mut self, made: Option<ClassId>, room: usize) -> Result<ObjectId> {
        let places =
            if room == 0 { self.trace(self.threads.current_id(), made) } else { Vec::new() };
        let backtrace = self.new_primitive_array(Primitive::Long, places.len().max(room) as i32)?;
        self.fill_backtrace(backtrace, &places);
        Ok(backtrace)
    }

    fn fill_backtrace(&mut self, backtrace: ObjectId, places: &[Place]) {
        for (index, &(method, pc)) in (0..).zip(places) {
            self.set_element::<8>(backtrace, index, u64::from(method.0 + 1) << 16 | u64::from(pc));
        }
    }

    pub(crate) fn places_in(&self, backtrace: ObjectId) -> Vec<Place> {
        let all =
            (0..).map_while(|index| self.element::<8>(backtrace, index).filter(|&it| it != 0));
        all.map(|bits| (MethodId((bits >> 16) as u32 - 1), bits as u16)).collect()
    }

    /// From the innermost frame out, without the JVM's own.
    pub(crate) fn trace(&self, thread: ThreadId, made: Option<ClassId>) -> Vec<Place> {
        let is_making = |frame: &&Frame| {
            let method = &self.classes[frame.method];
            matches!(&*method.name, "capture" | "fillInStackTrace" | "<init>")
                && made.is_some_and(|it| self.classes.is_assignable(it, method.class))
        };
        let frames = self.threads.stack_of(thread).0.iter().rev().skip_while(is_making);
        let shown = frames.filter(|frame| !self.is_hidden(frame.method)).take(MAX_DEPTH);
        shown.map(|frame| (frame.method, self.code.origins[frame.pc as usize].pc)).collect()
    }

    pub(crate) fn is_hidden(&self, method: MethodId) -> bool {
        let class = &self.classes[self.classes[method].class];
        let is_launching = || {
            let is_in_library = class.loader == LoaderId::BOOTSTRAP;
            is_in_library && matches!(&*class.name, "java/lang/Lifecycle" | "heaplab/Vm")
        };
        // What HotSpot does in hidden frames, the insides of our method handles do.
        let is_adapting = || {
            class.name.starts_with("java/lang/invoke/")
                && !self.classes[method].flags.contains(MethodFlags::PUBLIC)
        };
        class.is_hidden || is_launching() || is_adapting()
    }

    fn line_of(&self, (id, pc): Place) -> Line {
        let (method, class) = (&self.classes[id], &self.classes[self.classes[id].class]);
        let file = class.file.as_ref().and_then(|file| {
            file.attributes.iter().find_map(|it| match it.info {
                heaplab_classfile::attribute::Info::SourceFile(name) => {
                    Some(text(file.constant_pool.utf8(name)).into_owned())
                }
                _ => None,
            })
        });
        let line = self.classes.method_info(id).and_then(|it| it.code()?.line_at(pc.into()));
        let is_native = method.flags.contains(MethodFlags::NATIVE);
        Line {
            class: self.class_name(method.class),
            method: method.name.to_string(),
            file,
            number: if is_native { NATIVE_LINE } else { line.map_or(-1, i32::from) },
            is_in_library: class.loader == LoaderId::BOOTSTRAP,
        }
    }

    fn lines_of(&self, places: &[Place]) -> Vec<Line> {
        let (mut lines, mut inner) = (Vec::new(), None);
        for &place in places {
            let caller = self.reflective_caller(place.0);
            match (std::mem::replace(&mut inner, caller), caller) {
                (_, Some("Executable")) => {}
                (Some("Executable"), Some(class)) => lines.extend(self.reflective_lines(class)),
                _ => lines.push(self.line_of(place)),
            }
        }
        lines
    }

    /// A `StackTraceElement[]`.
    pub(crate) fn new_trace_elements(&mut self, places: &[Place]) -> Result<ObjectId> {
        let element_class = self.boot_class("java/lang/StackTraceElement")?;
        let mut elements = Vec::new();
        for line in self.lines_of(places) {
            let module = (line.is_in_library && self.jdk() as u8 > 8).then(|| "java.base".into());
            let texts = [
                ("declaringClass", Some(line.class)),
                ("methodName", Some(line.method)),
                ("fileName", line.file),
                ("moduleName", module),
            ];
            let element = self.new_object(element_class)?;
            for (field, text) in texts {
                let string =
                    text.map(|it| self.literal(&Vec::from_iter(it.encode_utf16()))).transpose()?;
                self.set(element, field, string);
            }
            self.set_bits(element, "lineNumber", u64::from(line.number as u32));
            elements.push(Some(element));
        }
        self.new_references(element_class, &elements)
    }

    /// Pops frames until one has a handler, and ends the thread if none has.
    pub(crate) fn unwind(&mut self, exception: ObjectId) {
        while let Some(&Frame { method, pc, base, .. }) = self.threads.frames.last() {
            let place = self.code.origins[pc as usize].pc;
            let handlers = self.code.handlers.get(&method).filter(|_| pc != crate::code::DECODE);
            let mut handlers = handlers.into_iter().flat_map(|it| it.iter());
            if let Some(target) = handlers
                .find(|it| it.covers.contains(&place) && self.catches(method, it, exception))
                .map(|it| it.target)
            {
                self.threads.stack[base as usize + usize::from(self.classes[method].locals)] =
                    slot(exception);
                self.threads.top_mut().pc = target;
                return;
            }
            _ = self.unlock_method();
            self.threads.frames.pop();
        }
        self.report_lost(exception);
        self.end_thread();
    }

    /// Even the code that reports uncaught exceptions has failed, so this one is written from here.
    fn report_lost(&mut self, exception: ObjectId) {
        let message =
            self.get(exception, "detailMessage").map(|it| format!(": {}", self.string(it)));
        let mut text = format!(
            "Exception: {}{}\n",
            self.class_name(self.class_of(exception)),
            message.unwrap_or_default()
        );
        for (method, _) in
            self.get(exception, "backtrace").map(|it| self.places_in(it)).unwrap_or_default()
        {
            text += &format!("\tat {}\n", self.describe_method(method));
        }
        self.print(crate::Stream::Err, text.as_bytes());
    }

    /// By name where the catch type has not been loaded, so that no loader runs while unwinding.
    fn catches(&self, method: MethodId, handler: &Handler, exception: ObjectId) -> bool {
        let user = &self.classes[self.classes[method].class];
        handler.catches.is_none_or(|index| {
            let name =
                text(user.file.as_ref().and_then(|file| file.constant_pool.class_name(index)));
            let known = self.classes[user.loader].classes.get(&*name);
            self.classes
                .lineage(self.class_of(exception))
                .any(|it| known.map_or(*self.classes[it].name == *name, |&known| known == it))
        })
    }
}
