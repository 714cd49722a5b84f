//! The frames that a stack trace shows for a reflective call, which are the chosen JDK's.

use heaplab_heap::jdk::Jdk;

use crate::Jvm;
use crate::classes::{LoaderId, MethodId};

/// What a `StackTraceElement` says.
pub struct Line {
    pub class: String,
    pub method: String,
    pub file: Option<String>,
    pub number: i32,
    pub is_in_library: bool,
}

pub const NATIVE_LINE: i32 = -2;

impl Jvm {
    /// The class of the library's reflection that the method belongs to, if it is part of a call.
    pub(crate) fn reflective_caller(&self, method: MethodId) -> Option<&str> {
        let (name, class) = (&self.classes[method].name, &self.classes[self.classes[method].class]);
        let is_call = name.starts_with("call") || matches!(&**name, "invoke" | "newInstance");
        let simple = class.name.strip_prefix("java/lang/reflect/")?;
        (class.loader == LoaderId::BOOTSTRAP && is_call && simple != "Array").then_some(simple)
    }

    /// What stands for `Method.invoke` or `Constructor.newInstance` and the frames inside it.
    pub(super) fn reflective_lines(&self, class: &str) -> Vec<Line> {
        let (jdk, is_method) = (self.jdk(), class == "Method");
        let name = if is_method { "invoke" } else { "newInstance" };
        // The lines in the accessor, in `newInstanceWithCaller`, and in the public method.
        let (inner, middle, outer) = match (jdk, is_method) {
            (Jdk::V8, true) => (62, None, 498),
            (Jdk::V8, false) => (62, None, 423),
            (Jdk::V17, true) => (77, None, 569),
            (Jdk::V17, false) => (77, Some(500), 481),
            (Jdk::V21, true) => (103, None, 580),
            (Jdk::V21, false) => (62, Some(502), 486),
            (_, true) => (104, None, 565),
            (_, false) => (62, Some(499), 483),
        };
        let line = |package: &str, class: &str, method: &str, number| Line {
            class: format!("{package}.reflect.{class}"),
            method: method.into(),
            file: Some(format!("{class}.java")),
            number,
            is_in_library: true,
        };
        let package = if jdk == Jdk::V8 { "sun" } else { "jdk.internal" };
        let mut lines = Vec::new();
        if jdk < Jdk::V21 {
            let [native, delegating] =
                ["Native", "Delegating"].map(|it| format!("{it}{class}AccessorImpl"));
            lines.push(line(package, &native, &format!("{name}0"), NATIVE_LINE));
            lines.push(line(package, &native, name, inner));
            lines.push(line(package, &delegating, name, if is_method { 43 } else { 45 }));
        } else {
            lines.push(line(package, &format!("Direct{class}HandleAccessor"), name, inner));
        }
        lines.extend(middle.map(|it| line("java.lang", class, "newInstanceWithCaller", it)));
        lines.push(line("java.lang", class, name, outer));
        lines
    }
}
