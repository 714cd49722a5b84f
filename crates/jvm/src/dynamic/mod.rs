//! The code behind `invokedynamic`, method handles and proxies.
//!
//! A call site is linked by making a small hidden class, whose last method is static and has the
//! site's descriptor. The bootstrap methods that javac uses are built in, so that a lambda costs no
//! method handles. Defining the class is the last step that can trap, so each site gets just one.

mod assembler;
mod calls;
mod concatenation;
mod constants;
mod conversions;
mod lambda;
pub mod natives;
mod proxy;
mod records;
mod site;
mod switches;
mod target;

use std::rc::Rc;

use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::index::Index;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::ObjectId;
use rustc_hash::FxHashMap;

use self::assembler::Assembler;
use self::site::Site;
use self::target::Target;
use crate::Jvm;
use crate::classes::{ClassId, MethodId, text};
use crate::trap::{Result, Trap};

/// The library's half of this module.
const LINKER: &str = "java/lang/invoke/Linker";

#[derive(Clone, Default)]
pub struct Dynamic {
    /// How many of each have been made, for their names.
    hidden_classes: u32,
    lambdas: u32,
    /// Those that have been resolved, with primitives boxed. Their loaders keep them alive.
    constants: FxHashMap<(ClassId, Index), Option<ObjectId>>,
    /// The class that does the work of each direct method handle.
    bodies: FxHashMap<Target, ClassId>,
    proxies: proxy::Proxies,
}

impl Jvm {
    /// A static method that does what the call site does, with the site's own descriptor.
    pub(crate) fn link_call_site(&mut self, user: ClassId, index: Index) -> Result<MethodId> {
        let file = self.file_of(user)?;
        let site = Site::at(&file, index).ok_or_else(|| Trap::bare("java/lang/VerifyError"))?;
        let bootstrap = site.bootstrap_method().ok_or_else(|| site.misfit())?;
        let mut code = self.hidden_class(user, "$$Site");
        match (&*text(Some(bootstrap.class)), &*text(Some(bootstrap.name))) {
            ("java/lang/invoke/LambdaMetafactory", "metafactory" | "altMetafactory") => {
                return self.link_lambda(user, &site);
            }
            ("java/lang/invoke/StringConcatFactory", "makeConcat" | "makeConcatWithConstants") => {
                concatenation::write(&mut code, &site)?;
            }
            ("java/lang/runtime/ObjectMethods", "bootstrap") => {
                let getters = site.arguments.iter().skip(2);
                let fields: Result<Vec<_>> =
                    getters.map(|&it| self.resolve_target(user, it.into())).collect();
                records::write(&mut code, &site, &fields?)?;
            }
            ("java/lang/runtime/SwitchBootstraps", name @ ("typeSwitch" | "enumSwitch")) => {
                switches::write(&mut code, &site, name == "enumSwitch")?;
            }
            _ => calls::write_custom(&mut code, &site, &self.classes[user].name, index),
        }
        code.end_method(MethodFlags::STATIC, "call", &site.descriptor);
        self.install(user, code)
    }

    fn file_of(&self, class: ClassId) -> Result<Rc<ClassFile>> {
        self.classes[class].file.clone().ok_or_else(Trap::null)
    }

    /// HotSpot ends such a name with a hash on JDK 8, and later with the class's address.
    fn hidden_class(&self, host: ClassId, kind: &str) -> Assembler {
        let host = self.classes[host].name.trim_start_matches('[');
        let number = self.dynamic.hidden_classes + 1;
        Assembler::new(match self.jdk() {
            Jdk::V8 => format!("{host}{kind}.{}", number.wrapping_mul(0x31b7_2c4d) & 0x7fff_ffff),
            _ => format!("{host}{kind}.{:#018x}", 0x8_0100_0800 + 0x228 * u64::from(number)),
        })
    }

    /// Defines a hidden class, and returns its last method. The class needs no more before that
    /// runs: an instruction that makes its object or uses its statics initializes it.
    fn install(&mut self, host: ClassId, code: Assembler) -> Result<MethodId> {
        let class = self.define_hidden(host, code.finish()?)?;
        self.dynamic.hidden_classes += 1;
        // Other hidden classes may name it. No program can, because of the dot.
        let (loader, name) = (self.classes[class].loader, self.classes[class].name.clone());
        self.classes[loader].classes.insert(name, class);
        Ok(MethodId(self.classes[class].methods.end - 1))
    }
}
