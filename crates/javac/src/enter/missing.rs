//! What to say of a class or a member that is not there, and whether that is the library's lack.

use super::Env;
use crate::Span;
use crate::model::{CONSTRUCTOR, Flags, Method};
use crate::problem::{Complaint, complaint};
use crate::types::Type;
use heaplab_heap::message::nearest;

impl<'c> Env<'c> {
    /// `path` is a simple name, or a qualified one in internal form.
    pub fn report_unknown_class(&self, path: &str, span: Span) -> Type<'c> {
        let (cx, name) = (self.cx, path.replace('/', "."));
        let mut prefixes = path.match_indices('/').map(|(end, _)| &path[..end]).chain([path]);
        let complaint = match path.rsplit_once('/') {
            _ if prefixes.any(|prefix| cx.class_path.lacks_class(prefix)) => {
                complaint!("library_class", name = name)
            }
            Some((package, _)) if cx.has_package(package) || package.starts_with("java/") => {
                complaint!("unknown_class", name = name)
            }
            Some(_) if path.starts_with(char::is_uppercase) => {
                return self.report_unknown_class(path.split('/').next().unwrap_or(path), span);
            }
            Some(_) => complaint!("library_class", name = name),
            None if self.file.imports.borrow().excuses(path) => return Type::Error,
            None => self.unknown_simple_class(path),
        };
        self.type_error(span, complaint)
    }

    fn unknown_simple_class(&self, name: &str) -> Complaint {
        let cx = self.cx;
        let classes = self.tree().classes.ids().map(|id| self.text(self.tree().classes[id].name));
        let common = [
            "String",
            "System",
            "Object",
            "Integer",
            "Math",
            "Thread",
            "Exception",
            "boolean",
            "double",
            "void",
        ];
        let imported: Vec<_> = self.file.imports.borrow().types.keys().copied().collect();
        let guess =
            nearest(name, classes.chain(common).chain(imported)).filter(|&guess| guess != name);
        match (cx.class_path.likely_class(name), guess) {
            (Some(path), _) if cx.find_class(path).is_some() => {
                complaint!(
                    "unknown_class" | "add_import",
                    name = name,
                    path = path.replace('/', ".")
                )
            }
            (Some(path), _) => {
                complaint!("library_likely", name = name, path = path.replace('/', "."))
            }
            (None, Some(guess)) => {
                complaint!("unknown_class" | "did_you_mean", name = name, guess = guess)
            }
            (None, None) => complaint!("unknown_class", name = name),
        }
    }

    /// Reports a member that is missing through no fault of the reader, and says whether it is one.
    /// `arity` is `None` for a field.
    pub fn report_library_gap(
        &self,
        site: Type<'c>,
        name: &str,
        arity: Option<usize>,
        span: Span,
    ) -> bool {
        let cx = self.cx;
        let classes = cx.classes_of(site);
        let classes = if name == CONSTRUCTOR { &classes[..classes.len().min(1)] } else { classes };
        for &class in classes.iter().filter(|class| class.source().is_none()) {
            let shown = if name == CONSTRUCTOR {
                format!("new {class}(…)")
            } else {
                format!("{class}.{name}")
            };
            let members = cx.members(class);
            let too_new = members.too_new.iter().filter(|it| {
                it.name == name
                    && it.method.map_or(arity.is_none(), |method| self.takes(method, arity))
            });
            if let Some(since) = too_new.map(|it| it.since).min() {
                self.report_too_new(span, &shown, since);
            } else if !class
                .binary_name
                .get()
                .is_some_and(|it| cx.class_path.lacks_member(it, name, arity))
            {
                continue;
            } else if members.methods_named(name).is_empty() {
                self.report(span, complaint!("library_member", name = shown));
            } else {
                self.report(span, complaint!("library_overload", name = shown));
            }
            return true;
        }
        false
    }

    /// Whether a method can be called with so many arguments.
    pub fn takes(&self, method: Method<'c>, arity: Option<usize>) -> bool {
        let count = self.cx.signature(method).parameters.len();
        arity.is_some_and(|it| {
            it == count || (method.flags.contains(Flags::VARARGS) && it + 1 >= count)
        })
    }
}
