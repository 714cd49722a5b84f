//! Finding a class by its name and a loader (JVMS 5.3), and the objects that stand for both.

use std::rc::Rc;

use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::ClassFlags;
use heaplab_heap::objects::ObjectId;

use super::{Class, ClassId, Loader, LoaderId, MethodId, Primitive, State};
use crate::Jvm;
use crate::memory::slot;
use crate::trap::{Result, Trap};

/// `Class.id` is the only primitive field of its class, so it is a mirror's first word.
const CLASS_ID: u32 = 0;

impl Jvm {
    pub(crate) fn load_first_classes(&mut self) -> Result<()> {
        self.classes.known.object = self.boot_class("java/lang/Object")?;
        self.classes.known.class = self.boot_class("java/lang/Class")?;
        for early in self.classes.ids().take(self.classes.known.class.0 as usize) {
            self.classes[early].static_layout =
                self.classes[self.classes.known.class].layout.clone();
        }
        self.classes.known.string = self.boot_class("java/lang/String")?;
        let flags = ClassFlags::PUBLIC | ClassFlags::FINAL | ClassFlags::ABSTRACT;
        self.classes.known.primitives = Primitive::ALL.map(|primitive| {
            let (name, primitive) = (primitive.keyword().into(), Some(primitive));
            self.classes.all.push(Class {
                name,
                flags,
                primitive,
                state: State::Initialized,
                ..Class::default()
            });
            ClassId(self.classes.all.len() as u32 - 1)
        });
        Ok(())
    }

    /// A class that another refers to. If it is missing, that is an error.
    pub(crate) fn resolve_class(&mut self, loader: LoaderId, name: &str) -> Result<ClassId> {
        self.load_class(loader, name, "resolve")?
            .ok_or_else(|| Trap::raise("java/lang/NoClassDefFoundError", name))
    }

    /// A class that a program names. If it is missing, that is an exception.
    pub(crate) fn class_for_name(&mut self, loader: LoaderId, name: &str) -> Result<ClassId> {
        self.load_class(loader, name, "load")?
            .ok_or_else(|| Trap::raise("java/lang/ClassNotFoundException", name))
    }

    pub(crate) fn resolve_descriptor(
        &mut self,
        loader: LoaderId,
        descriptor: &str,
    ) -> Result<ClassId> {
        match Primitive::of(descriptor) {
            Some(primitive) => Ok(self.classes.known.primitives[primitive as usize]),
            None => self.resolve_class(loader, class_in(descriptor).unwrap_or(descriptor)),
        }
    }

    pub(crate) fn boot_class(&mut self, name: &str) -> Result<ClassId> {
        self.resolve_class(LoaderId::BOOTSTRAP, name)
    }

    /// A method of the library. Any descriptor will do for `None`.
    pub(crate) fn boot_method(
        &mut self,
        class: &str,
        name: &str,
        descriptor: Option<&str>,
    ) -> Result<MethodId> {
        let class = self.boot_class(class)?;
        let found = self.classes.declared_method(class, name, descriptor);
        found.ok_or_else(|| Trap::raise("java/lang/NoSuchMethodError", name))
    }

    /// A loader that is an object is asked through `Lifecycle.step`, which records its answer.
    fn load_class(&mut self, loader: LoaderId, name: &str, step: &str) -> Result<Option<ClassId>> {
        if let Some(component) =
            name.strip_prefix('[').filter(|it| it.len() - it.trim_start_matches('[').len() < 255)
        {
            let component = match (Primitive::of(component), class_in(component)) {
                (Some(Primitive::Void), _) => None,
                (Some(primitive), _) => Some(self.classes.known.primitives[primitive as usize]),
                (_, Some(name)) => self.load_class(loader, name, step)?,
                _ if component.starts_with('[') => self.load_class(loader, component, step)?,
                _ => None,
            };
            return component.map(|component| self.array_class(component)).transpose();
        }
        match (self.classes[loader].classes.get(name), self.classes[loader].object) {
            (Some(&class), _) => Ok(Some(class)),
            (None, None) => self.load_boot_class(name),
            (None, Some(object)) => {
                let step = self.boot_method("java/lang/Lifecycle", step, None)?;
                Err(Trap::first_call(
                    step,
                    vec![slot(object), slot(self.new_string(&name.replace('/', "."))?)],
                ))
            }
        }
    }

    pub(crate) fn load_boot_class(&mut self, name: &str) -> Result<Option<ClassId>> {
        if let Some(&class) = self.classes[LoaderId::BOOTSTRAP].classes.get(name) {
            return Ok(Some(class));
        }
        let Some(bytes) = (self.library)(name) else { return Ok(None) };
        let file =
            ClassFile::read(&bytes).map_err(|_| Trap::raise("java/lang/ClassFormatError", name))?;
        self.define(LoaderId::BOOTSTRAP, file, bytes.len()).map(Some)
    }

    /// Notes that a loader answered a request with this class, so that it is never asked again.
    pub(crate) fn record(&mut self, loader: LoaderId, class: ClassId) -> Result<()> {
        let name = self.classes[class].name.clone();
        if !self.classes[loader].classes.contains_key(&name) {
            self.check_constraints(loader, &name, Some(class))?;
            if self.classes[self.classes[class].loader].can_unload {
                let mirror = self.mirror(class)?;
                self.keep_with(loader, mirror)?;
            }
            self.classes[loader].classes.insert(name, class);
        }
        Ok(())
    }

    /// The JVM makes an array class itself, and gives it to its element's loader.
    pub(crate) fn array_class(&mut self, component: ClassId) -> Result<ClassId> {
        if self.classes[component].array_class.is_none() {
            let interfaces: Rc<[_]> =
                [self.boot_class("java/lang/Cloneable")?, self.boot_class("java/io/Serializable")?]
                    .into();
            let (object, id) = (self.classes.known.object, ClassId(self.classes.all.len() as u32));
            let Class { loader, flags, .. } = self.classes[component];
            self.add_class(Class {
                name: format!("[{}", self.descriptor_of(component)).into(),
                loader,
                flags: flags & ClassFlags::PUBLIC | ClassFlags::FINAL | ClassFlags::ABSTRACT,
                superclass: Some(object),
                supertypes: [object, interfaces[0], interfaces[1]].into(),
                interfaces,
                component: Some(component),
                state: State::Initialized,
                ..Class::default()
            });
            self.classes[component].array_class = Some(id);
        }
        let class = self.classes[component].array_class.unwrap_or_default();
        if self.classes[self.classes[class].loader].can_unload {
            self.mirror(class)?;
        }
        Ok(class)
    }

    /// The `Class` object. It holds the statics and the loader, and whatever holds the class holds it.
    pub(crate) fn mirror(&mut self, class: ClassId) -> Result<ObjectId> {
        if let Some(mirror) = self.classes[class].mirror {
            return Ok(mirror);
        }
        let (of_classes, Class { loader, component, is_hidden, .. }) =
            (self.classes.known.class, &self.classes[class]);
        let (loader, is_hidden) = (*loader, *is_hidden);
        let component = component.map(|component| self.mirror(component)).transpose()?;
        let layout = if self.classes[class].file.is_some() {
            &self.classes[class].static_layout
        } else {
            &self.classes[of_classes].layout
        };
        let mirror = self.allocate(layout.shape(of_classes))?;
        if !self.classes[loader].can_unload {
            self.memory.permanent.push(mirror);
        } else {
            match component {
                Some(component) => self.set(component, "arrayClass", Some(mirror)),
                None if is_hidden => self.keep_with(loader, mirror)?,
                None => {}
            }
            self.heap.set_class(class.0, Some(mirror));
        }
        self.heap.store_word(mirror, CLASS_ID, class.0);
        self.set(mirror, "classLoader", self.classes[loader].object);
        self.classes[class].mirror = Some(mirror);
        Ok(mirror)
    }

    /// The class that a `Class` object stands for.
    pub(crate) fn mirrored(&self, mirror: ObjectId) -> ClassId {
        ClassId(self.heap.objects().word(mirror, CLASS_ID))
    }

    pub(crate) fn loader_id(&mut self, object: Option<ObjectId>) -> LoaderId {
        let Some(loader) = object else { return LoaderId::BOOTSTRAP };
        if self.get_bits(loader, "id") == 0 {
            let can_unload = self.runtime.unloads_classes
                && !self.classes[self.class_of(loader)].name.starts_with("sun/misc/Launcher$");
            self.memory.permanent.extend(object.filter(|_| !can_unload));
            self.set_bits(loader, "id", self.classes.loaders.len() as u64);
            self.classes.loaders.push(Loader { object, can_unload, ..Loader::default() });
        }
        LoaderId(self.get_bits(loader, "id") as u32)
    }

    /// Keeps an object alive for as long as a loader is.
    pub(crate) fn keep_with(&mut self, loader: LoaderId, object: ObjectId) -> Result<()> {
        match self.classes[loader].object.filter(|_| self.classes[loader].can_unload) {
            None => self.memory.permanent.push(object),
            Some(loader) => {
                let link = self.new_references(
                    self.classes.known.object,
                    &[Some(object), self.get(loader, "dependencies")],
                )?;
                self.set(loader, "dependencies", Some(link));
            }
        }
        Ok(())
    }
}

/// The name in `Lname;`.
fn class_in(descriptor: &str) -> Option<&str> {
    descriptor.strip_prefix('L')?.strip_suffix(';')
}
