//! Making a class from a class file (JVMS 5.3.5), and preparing its fields (JVMS 5.4.2).

use std::rc::Rc;

use heaplab_classfile::ClassFile;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::Strength;
use heaplab_heap::units::Bytes;

use super::*;
use crate::Jvm;
use crate::trap::{Result, Trap};

impl Jvm {
    /// `length` is that of the file, which decides how much Metaspace the class takes.
    pub(crate) fn define(
        &mut self,
        loader: LoaderId,
        file: ClassFile,
        length: usize,
    ) -> Result<ClassId> {
        let name: Rc<str> = text(file.name()).into();
        if self.classes[loader].classes.contains_key(&name) {
            return Err(self.duplicate_definition(loader, &name));
        }
        self.check_constraints(loader, &name, None)?;
        let class = self.derive(loader, file, length, false)?;
        self.classes[loader].classes.insert(name, class);
        Ok(class)
    }

    /// A class of the JVM's own making, which lives as long as its host's loader.
    pub(crate) fn define_hidden(&mut self, host: ClassId, file: ClassFile) -> Result<ClassId> {
        let length = usize::from(file.constant_pool.count()) * 16;
        self.derive(self.classes[host].loader, file, length, true)
    }

    fn duplicate_definition(&self, loader: LoaderId, name: &str) -> Trap {
        let of_loader =
            self.classes[loader].object.map_or("", |it| &self.classes[self.class_of(it)].name);
        let (described, dotted) = (self.describe_loader(loader), name.replace('/', "."));
        Trap::raise(
            "java/lang/LinkageError",
            match self.jdk() {
                Jdk::V8 => format!(
                    "loader (instance of  {of_loader}): attempted  duplicate class definition for name: \"{name}\""
                ),
                _ => format!(
                    "loader {described} attempted duplicate class definition for {dotted}. ({dotted} is in unnamed module of loader {described})"
                ),
            },
        )
    }

    fn derive(
        &mut self,
        loader: LoaderId,
        file: ClassFile,
        length: usize,
        is_hidden: bool,
    ) -> Result<ClassId> {
        let name: Rc<str> = text(file.name()).into();
        let (superclass, interfaces) = self.load_supertypes(loader, &name, &file)?;
        let lineage = superclass.into_iter().flat_map(|class| self.classes.lineage(class));
        let mut supertypes: Vec<_> = lineage.collect();
        for &parent in superclass.iter().chain(&interfaces) {
            for &class in [parent].iter().chain(&*self.classes[parent].supertypes) {
                supertypes.extend((!supertypes.contains(&class)).then_some(class));
            }
        }
        let (flags, interfaces, supertypes) =
            (file.access_flags, interfaces.into(), supertypes.into());
        let mut class = Class {
            name,
            loader,
            flags,
            superclass,
            interfaces,
            supertypes,
            is_hidden,
            ..Class::default()
        };
        if loader != LoaderId::BOOTSTRAP && !is_hidden {
            self.check_supertypes(&class, &file)?;
        }
        // The tables that HotSpot builds for even an empty class take about this much.
        class.metaspace = Bytes(700 + 3 * length as u64 / 2);
        self.take_metaspace(loader, class.metaspace)?;
        let id = ClassId(self.classes.all.len() as u32);
        self.prepare(id, &mut class, &file);
        self.add_methods(id, &mut class, &file);
        class.file = Some(Rc::new(file));
        self.add_class(class);
        self.log_loading(id);
        Ok(id)
    }

    pub(super) fn add_class(&mut self, class: Class) {
        let id = ClassId(self.classes.all.len() as u32);
        self.classes.unloadable.extend(self.classes[class.loader].can_unload.then_some(id));
        self.classes.all.push(class);
    }

    /// A class that its own supertypes lead back to is found being defined further down the stack.
    fn load_supertypes(
        &mut self,
        loader: LoaderId,
        name: &Rc<str>,
        file: &ClassFile,
    ) -> Result<(Option<ClassId>, Vec<ClassId>)> {
        let place = self.threads.place();
        let defining = &mut self.classes[loader].defining;
        defining.retain(|(thread, depth, _)| *thread != place.0 || *depth < place.1);
        if defining.iter().any(|(thread, depth, other)| {
            *thread == place.0 && other == name && self.threads.is_waiting_for_upcall(*depth)
        }) {
            return Err(Trap::raise("java/lang/ClassCircularityError", name));
        }
        let mut load =
            |&index| self.resolve_class(loader, &text(file.constant_pool.class_name(index)));
        let interfaces: Result<Vec<_>> = file.interfaces.iter().map(&mut load).collect();
        let both = interfaces.and_then(|interfaces| {
            Ok((file.super_class.as_ref().map(load).transpose()?, interfaces))
        });
        if matches!(both, Err(Trap::Call(_))) {
            self.classes[loader].defining.push((place.0, place.1, name.clone()));
        }
        both
    }

    fn check_supertypes(&self, class: &Class, file: &ClassFile) -> Result<()> {
        const CHANGE: &str = "java/lang/IncompatibleClassChangeError";
        let (name, is_old) = (class.name.replace('/', "."), self.jdk() == Jdk::V8);
        for (&id, is_listed) in class
            .superclass
            .iter()
            .map(|it| (it, false))
            .chain(class.interfaces.iter().map(|it| (it, true)))
        {
            let (parent, shown) = (&self.classes[id], self.class_name(id));
            let is_neighbour = parent.loader == class.loader && parent.package() == class.package();
            let attributes = parent.file.iter().flat_map(|file| &file.attributes);
            let excludes = |attribute: &heaplab_classfile::attribute::Attribute| match (
                &attribute.info,
                &parent.file,
            ) {
                (Info::PermittedSubclasses(all), Some(its)) => {
                    all.iter().all(|&it| its.constant_pool.class_name(it) != file.name())
                }
                _ => false,
            };
            return Err(match () {
                () if is_listed && !parent.is_interface() && is_old => {
                    Trap::raise(CHANGE, "Implementing class")
                }
                () if is_listed && !parent.is_interface() => Trap::raise(
                    CHANGE,
                    format!(
                        "class {name} can not implement {shown}, because it is not an interface"
                    ),
                ),
                () if !is_listed && parent.is_interface() => Trap::raise(
                    CHANGE,
                    format!("class {name} has interface {shown} as super class"),
                ),
                () if parent.flags.contains(ClassFlags::FINAL) && is_old => {
                    Trap::raise("java/lang/VerifyError", "Cannot inherit from final class")
                }
                () if parent.flags.contains(ClassFlags::FINAL) => Trap::raise(
                    CHANGE,
                    format!("class {name} cannot inherit from final class {shown}"),
                ),
                () if attributes.into_iter().any(excludes) => Trap::raise(
                    CHANGE,
                    format!("class {name} cannot inherit from sealed class {shown}"),
                ),
                () if !parent.flags.contains(ClassFlags::PUBLIC) && !is_neighbour => {
                    let role = if is_listed { "superinterface" } else { "superclass" };
                    Trap::raise(
                        "java/lang/IllegalAccessError",
                        format!("class {name} cannot access its {role} {shown}"),
                    )
                }
                () => continue,
            });
        }
        Ok(())
    }

    /// Gives each field its place. An object is zeroed when it is made, and so are the statics.
    fn prepare(&self, id: ClassId, class: &mut Class, file: &ClassFile) {
        let pool = &file.constant_pool;
        let parent = class.superclass.map(|it| &self.classes[it]);
        class.layout = parent.map(|it| it.layout.clone()).unwrap_or_default();
        let descriptors: Vec<_> =
            file.fields.iter().map(|it| text(pool.utf8(it.descriptor_index))).collect();
        let of_kind = |is_static| {
            let all = file.fields.iter().zip(&descriptors);
            Vec::from_iter(
                all.filter(|(it, _)| it.access_flags.contains(FieldFlags::STATIC) == is_static)
                    .map(|(_, it)| &**it),
            )
        };
        let mut instance = class.layout.extend(&of_kind(false), self.jdk()).into_iter();
        // Those loaded before `Class` itself have no static fields, and get its layout once it is.
        class.static_layout = self.classes.layout_of_mirrors().unwrap_or(&class.layout).clone();
        let mut statics = class.static_layout.extend(&of_kind(true), self.jdk()).into_iter();
        let fields = file.fields.iter().zip(&descriptors).filter_map(|(field, descriptor)| {
            let flags = field.access_flags;
            let (cell, offset) =
                if flags.contains(FieldFlags::STATIC) { statics.next() } else { instance.next() }?;
            Some(Field {
                class: id,
                name: text(pool.utf8(field.name_index)).into(),
                descriptor: (**descriptor).into(),
                flags,
                cell,
                offset,
            })
        });
        class.fields = fields.collect();
        let own = match &*class.name {
            _ if class.loader != LoaderId::BOOTSTRAP => None,
            "java/lang/ref/SoftReference" => Some(Strength::Soft),
            "java/lang/ref/WeakReference" => Some(Strength::Weak),
            "java/lang/ref/FinalReference" => Some(Strength::Final),
            "java/lang/ref/PhantomReference" => Some(Strength::Phantom),
            _ => None,
        };
        class.shape = Shape {
            strength: own.or(parent.and_then(|it| it.shape.strength)),
            ..class.layout.shape(id)
        };
    }

    fn add_methods(&mut self, id: ClassId, class: &mut Class, file: &ClassFile) {
        let start = self.classes.methods.len() as u32;
        class.has_finalizer = class.superclass.is_some_and(|it| self.classes[it].has_finalizer);
        for info in &file.methods {
            let [name, descriptor] = [info.name_index, info.descriptor_index]
                .map(|it| Rc::<str>::from(text(file.constant_pool.utf8(it))));
            let flags = info.access_flags;
            let arguments = parameters(&descriptor).map(slots).sum::<u16>()
                + u16::from(!flags.contains(MethodFlags::STATIC));
            let (locals, stack) =
                info.code().map_or((arguments, 0), |code| (code.max_locals, code.max_stack));
            // As on HotSpot, an empty `finalize()` costs nothing.
            if (&*name, &*descriptor) == ("finalize", "()V") && !flags.contains(MethodFlags::STATIC)
            {
                class.has_finalizer = info.code().is_none_or(|code| code.code.0.len() > 1);
            }
            let frame_slots = u32::from(locals) + u32::from(stack);
            self.classes.methods.push(Method {
                class: id,
                name,
                descriptor,
                flags,
                entry: crate::code::DECODE,
                locals,
                frame_slots,
            });
        }
        class.methods = start..self.classes.methods.len() as u32;
    }
}

impl Classes {
    fn layout_of_mirrors(&self) -> Option<&Layout> {
        self[LoaderId::BOOTSTRAP].classes.get("java/lang/Class").map(|&class| &self[class].layout)
    }
}
