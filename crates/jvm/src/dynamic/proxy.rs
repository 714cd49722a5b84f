//! Proxy classes. They are ordinary classes of their loader: verified, and shown in stack traces.

use std::rc::Rc;

use heaplab_classfile::attribute::Info;
use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_classfile::opcode::Opcode::*;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::ObjectId;
use rustc_hash::FxHashMap;

use super::assembler::{Assembler, OBJECT, STRING, locals};
use crate::Jvm;
use crate::classes::{ClassId, LoaderId, MethodId, result, text};
use crate::trap::{Result, Trap};

const PROXY: &str = "java/lang/reflect/Proxy";
const HANDLER: &str = "java/lang/reflect/InvocationHandler";
const METHOD: &str = "Ljava/lang/reflect/Method;";

#[derive(Clone, Default)]
pub struct Proxies {
    /// Each class, and whether its loader has taken hold of its mirror yet.
    classes: FxHashMap<(LoaderId, Vec<ClassId>), (ClassId, bool)>,
    /// The number of each loader's package, from JDK 17 on.
    packages: FxHashMap<LoaderId, usize>,
}

/// A method that the proxy passes on to its handler.
struct Forwarded {
    /// The first of the proxy's own supertypes that has it.
    source: Rc<str>,
    name: Rc<str>,
    descriptor: Rc<str>,
    /// What every declaration of it may throw.
    thrown: Vec<ClassId>,
}

impl Jvm {
    pub(super) fn proxy_class(
        &mut self,
        loader: LoaderId,
        interfaces: Vec<ClassId>,
    ) -> Result<ObjectId> {
        let key = (loader, interfaces);
        let (class, is_kept) = match self.dynamic.proxies.classes.get(&key) {
            Some(&known) => known,
            None => (self.define_proxy(loader, &key.1)?, false),
        };
        self.dynamic.proxies.classes.insert(key.clone(), (class, is_kept));
        let mirror = self.mirror(class)?;
        if !is_kept {
            self.keep_with(loader, mirror)?;
            self.dynamic.proxies.classes.insert(key, (class, true));
        }
        Ok(mirror)
    }

    fn define_proxy(&mut self, loader: LoaderId, interfaces: &[ClassId]) -> Result<ClassId> {
        let methods = self.forwarded(interfaces)?;
        let (classes, jdk) = (&self.classes, self.jdk());
        let Proxies { classes: made, packages } = &mut self.dynamic.proxies;
        let closed = interfaces.iter().find(|&&it| !classes[it].flags.contains(ClassFlags::PUBLIC));
        let next = packages.len() + 1;
        let package = match closed {
            Some(&it) => classes[it].package().into(),
            None if jdk == Jdk::V8 => "com/sun/proxy".into(),
            None => format!("jdk/proxy{}", packages.entry(loader).or_insert(next)),
        };
        let name = format!("{package}/$Proxy{}", made.len());
        let mut code = Assembler::new(name.trim_start_matches('/').into());
        code.superclass = PROXY;
        code.interfaces = interfaces.iter().map(|&it| classes[it].name.to_string()).collect();
        code.flags = ClassFlags::FINAL | ClassFlags::SUPER;
        code.flags.set(ClassFlags::PUBLIC, closed.is_none());
        write_initializers(&mut code, &methods);
        for (number, method) in methods.iter().enumerate() {
            let thrown = method.thrown.iter().map(|&it| &*classes[it].name);
            write_method(&mut code, number, method, thrown);
        }
        let file = code.finish()?;
        let bytes = file.write().map_err(|_| Trap::bare("java/lang/IllegalArgumentException"))?;
        self.define(loader, file, bytes.len())
    }

    fn forwarded(&mut self, interfaces: &[ClassId]) -> Result<Vec<Forwarded>> {
        let (classes, object) = (&self.classes, self.classes.known.object);
        let of_object = ["hashCode", "equals", "toString"]
            .map(|name| Some((object, classes.declared_method(object, name, None)?)));
        let inherited = interfaces.iter().flat_map(|&source| {
            let owners = [source].into_iter().chain(classes[source].supertypes.iter().copied());
            let methods = owners.filter(|&it| it != object).flat_map(|it| classes[it].method_ids());
            methods.map(move |it| (source, it))
        });
        let mut all = Vec::from_iter(of_object.into_iter().flatten().chain(inherited));
        all.retain(|&(_, it)| {
            !classes[it].flags.intersects(MethodFlags::STATIC | MethodFlags::PRIVATE)
                && self.shows_method(it)
        });
        let mut forwarded: Vec<Forwarded> = Vec::new();
        for (source, method) in all {
            let (thrown, classes) = (self.declared_exceptions(method)?, &self.classes);
            let (name, descriptor) =
                (classes[method].name.clone(), classes[method].descriptor.clone());
            match forwarded.iter_mut().find(|it| it.name == name && it.descriptor == descriptor) {
                Some(first) => {
                    let allows =
                        |all: &[ClassId], one| all.iter().any(|&it| classes.is_assignable(one, it));
                    let both = first.thrown.iter().chain(&thrown).copied();
                    first.thrown = both
                        .filter(|&it| allows(&first.thrown, it) && allows(&thrown, it))
                        .collect();
                }
                None => {
                    let source = classes[source].name.clone();
                    forwarded.push(Forwarded { source, name, descriptor, thrown });
                }
            }
        }
        Ok(forwarded)
    }

    fn declared_exceptions(&mut self, method: MethodId) -> Result<Vec<ClassId>> {
        let class = self.classes[method].class;
        let attributes = self.classes.method_info(method).into_iter().flat_map(|it| &it.attributes);
        let listed = Vec::from_iter(attributes.flat_map(|it| match &it.info {
            Info::Exceptions(all) => all.clone(),
            _ => Vec::new(),
        }));
        let (file, loader) = (self.file_of(class)?, self.classes[class].loader);
        let names = listed.into_iter().map(|it| text(file.constant_pool.class_name(it)));
        names.map(|name| self.resolve_class(loader, &name)).collect()
    }
}

/// The constructor, and a static field for each `Method`.
fn write_initializers(code: &mut Assembler, methods: &[Forwarded]) {
    const TYPE: &str = "java/lang/invoke/MethodType";
    const LOADER: &str = "Ljava/lang/ClassLoader;";
    let constructor = format!("(L{HANDLER};)V");
    code.op(Aload0);
    code.op(Aload1);
    code.member(Invokespecial, PROXY, "<init>", &constructor);
    code.op(Return);
    code.end_method(MethodFlags::PUBLIC, "<init>", &constructor);
    for (number, Forwarded { source, name, descriptor, .. }) in methods.iter().enumerate() {
        code.with_class(LdcW, source);
        code.string(&**name);
        // The parameters' classes are found by name, since the proxy may have no access to them.
        code.string(&**descriptor);
        code.with_class(LdcW, source);
        code.member(Invokevirtual, "java/lang/Class", "getClassLoader", &format!("(){LOADER}"));
        let parse = format!("({STRING}{LOADER})L{TYPE};");
        code.member(Invokestatic, TYPE, "fromMethodDescriptorString", &parse);
        code.member(Invokevirtual, TYPE, "parameterArray", "()[Ljava/lang/Class;");
        let find = format!("({STRING}[Ljava/lang/Class;){METHOD}");
        code.member(Invokevirtual, "java/lang/Class", "getMethod", &find);
        code.field(FieldFlags::PRIVATE | FieldFlags::STATIC, &format!("m{number}"), METHOD);
        code.own_member(Putstatic, &format!("m{number}"), METHOD);
    }
    code.op(Return);
    code.end_method(MethodFlags::STATIC, "<clinit>", "()V");
}

fn write_method<'a>(
    code: &mut Assembler,
    number: usize,
    Forwarded { name, descriptor, .. }: &Forwarded,
    thrown: impl Iterator<Item = &'a str>,
) {
    const UNDECLARED: &str = "java/lang/reflect/UndeclaredThrowableException";
    code.op(Aload0);
    code.member(Getfield, PROXY, "h", &format!("L{HANDLER};"));
    code.op(Aload0);
    code.own_member(Getstatic, &format!("m{number}"), METHOD);
    match &*locals(descriptor, 1) {
        [] => code.op(AconstNull),
        arguments => code.push_boxed(arguments),
    }
    let invoke = format!("({OBJECT}{METHOD}[{OBJECT}){OBJECT}");
    code.member(Invokeinterface, HANDLER, "invoke", &invoke);
    code.return_unboxed(result(descriptor));
    let end = code.position();
    for class in thrown.chain(["java/lang/Error", "java/lang/RuntimeException"]) {
        code.catch(end, class);
    }
    code.op(Athrow);
    code.catch(end, "java/lang/Throwable");
    code.op(Astore0);
    code.allocate(UNDECLARED);
    code.op(Aload0);
    code.member(Invokespecial, UNDECLARED, "<init>", "(Ljava/lang/Throwable;)V");
    code.op(Athrow);
    code.end_method(MethodFlags::PUBLIC | MethodFlags::FINAL, name, descriptor);
}
