//! `LambdaMetafactory`: a class for each lambda, with a field for each value that it captures.

use heaplab_classfile::flags::{FieldFlags, MethodFlags};
use heaplab_classfile::opcode::Opcode::*;
use heaplab_heap::jdk::Jdk;

use super::assembler::{Assembler, OBJECT, STRING, Variable, locals, name_of};
use super::conversions::converts;
use super::site::Site;
use super::target::Target;
use crate::Jvm;
use crate::classes::{ClassId, LoaderId, MethodId, parameters, result};
use crate::trap::Result;

const SERIALIZABLE: i32 = 1;
const MARKERS: i32 = 2;
const BRIDGES: i32 = 4;

pub struct Lambda {
    /// Of the interface's method.
    pub name: String,
    /// From what it captures to its interface.
    pub factory: String,
    /// The method's descriptor in the interface, and then that of each bridge.
    pub erased: Vec<String>,
    /// The same with the type arguments filled in.
    pub exact: String,
    pub body: Target,
    pub markers: Vec<String>,
    pub is_serializable: bool,
}

impl Lambda {
    /// Whether its arguments can be passed to its body, and the result passed back.
    pub fn fits(&self) -> bool {
        let all_convert = |from: &str, to: &str| {
            parameters(from).count() == parameters(to).count()
                && parameters(from).zip(parameters(to)).all(|(from, to)| converts(from, to))
        };
        let given = String::from_iter(parameters(&self.factory).chain(parameters(&self.exact)));
        let body = self.body.method_type();
        result(&self.factory).starts_with('L')
            && !self.name.starts_with('<')
            && all_convert(&format!("({given})"), &body)
            && (self.erased.iter())
                .all(|it| all_convert(it, &self.exact) && converts(result(&body), result(it)))
    }

    fn write(&self, code: &mut Assembler, host: &str) {
        let arguments = locals(&self.factory, 0);
        let names = Vec::from_iter((1..=arguments.len()).map(|it| format!("arg${it}")));
        let captured = || names.iter().zip(parameters(&self.factory));
        let fields = Vec::from_iter(captured().map(|(name, it)| Variable::Field(name, it)));
        let constructor = format!("({})V", String::from_iter(parameters(&self.factory)));
        for ((name, descriptor), local) in captured().zip(locals(&constructor, 1)) {
            code.field(FieldFlags::PRIVATE | FieldFlags::FINAL, name, descriptor);
            code.op(Aload0);
            code.push(local);
            code.own_member(Putfield, name, descriptor);
        }
        code.op(Return);
        code.end_method(MethodFlags::PRIVATE, "<init>", &constructor);
        for erased in &self.erased {
            self.write_method(code, erased, &fields);
        }
        if self.is_serializable {
            self.write_replacement(code, host, &fields);
        }
        if arguments.is_empty() {
            code.shared_instance();
        } else {
            code.allocate(&code.name.clone());
            arguments.into_iter().for_each(|it| code.push(it));
            code.own_member(Invokespecial, "<init>", &constructor);
        }
        code.op(Areturn);
        code.end_method(MethodFlags::PRIVATE | MethodFlags::STATIC, "get$Lambda", &self.factory);
    }

    fn write_method(&self, code: &mut Assembler, erased: &str, fields: &[Variable]) {
        let body = self.body.method_type();
        code.call(&self.body, |code| {
            let variables = fields.iter().copied().chain(locals(erased, 1));
            let exact = parameters(&self.factory).chain(parameters(&self.exact));
            for ((variable, exact), wanted) in variables.zip(exact).zip(parameters(&body)) {
                code.push_as(variable, exact);
                code.adapt(exact, wanted);
            }
        });
        code.adapt(result(&body), result(erased));
        code.return_value(result(erased));
        code.end_method(MethodFlags::PUBLIC, &self.name, erased);
    }

    fn write_replacement(&self, code: &mut Assembler, host: &str, fields: &[Variable]) {
        const FORM: &str = "java/lang/invoke/SerializedLambda";
        let Target { kind, class_name, name, descriptor, .. } = &self.body;
        code.allocate(FORM);
        code.with_class(LdcW, host);
        for text in [name_of(result(&self.factory)), &self.name, &self.erased[0]] {
            code.string(text);
        }
        code.int(*kind as i32);
        for text in [class_name, name, descriptor, &self.exact] {
            code.string(text);
        }
        code.push_boxed(fields);
        let taken =
            format!("(Ljava/lang/Class;{}I{}[{OBJECT})V", STRING.repeat(3), STRING.repeat(4));
        code.member(Invokespecial, FORM, "<init>", &taken);
        code.op(Areturn);
        let flags = MethodFlags::PRIVATE | MethodFlags::FINAL;
        code.end_method(flags, "writeReplace", "()Ljava/lang/Object;");
    }
}

impl Jvm {
    pub(super) fn link_lambda(&mut self, user: ClassId, site: &Site) -> Result<MethodId> {
        let flags = if site.arguments.len() > 3 { site.int(3)? } else { 0 };
        // Each list that the flags announce follows its length.
        let mut next = 4;
        let mut list = |flag| -> Result<_> {
            if flags & flag == 0 {
                return Ok(0..0);
            }
            let start = next + 1;
            next = start + usize::from(site.int(next)? as u16);
            Ok(start..next)
        };
        let (markers, bridges) = (list(MARKERS)?, list(BRIDGES)?);
        let lambda = Lambda {
            name: site.name.clone(),
            factory: site.descriptor.clone(),
            erased: (0..1).chain(bridges).map(|it| site.method_type(it)).collect::<Result<_>>()?,
            exact: site.method_type(2)?,
            body: self.resolve_target(user, site.argument(1)?)?,
            markers: markers.map(|it| site.class(it)).collect::<Result<_>>()?,
            is_serializable: flags & SERIALIZABLE != 0,
        };
        self.define_lambda(user, &lambda)?.ok_or_else(|| site.misfit())
    }

    /// Returns the method that makes its objects, unless its types do not fit together.
    pub(super) fn define_lambda(
        &mut self,
        host: ClassId,
        lambda: &Lambda,
    ) -> Result<Option<MethodId>> {
        if !lambda.fits() {
            return Ok(None);
        }
        let (host_name, loader) = (self.classes[host].name.clone(), self.classes[host].loader);
        let mut code = self.hidden_class(
            host,
            &match self.jdk() {
                Jdk::V8 | Jdk::V17 => format!("$$Lambda${}", self.dynamic.lambdas + 1),
                _ => "$$Lambda".into(),
            },
        );
        let serializable = self.boot_class("java/io/Serializable")?;
        let mut lacks_serializable = lambda.is_serializable;
        let markers = lambda.markers.iter().map(String::as_str);
        for name in [name_of(result(&lambda.factory))].into_iter().chain(markers) {
            let interface = self.resolve_class(loader, name)?;
            if !self.classes[interface].is_interface() {
                return Ok(None);
            }
            lacks_serializable &= !self.classes.is_assignable(interface, serializable);
            code.interfaces.push(name.into());
        }
        code.interfaces.extend(lacks_serializable.then(|| "java/io/Serializable".into()));
        lambda.write(&mut code, &host_name);
        let factory = self.install(host, code)?;
        // A real JDK's library seldom needs one, so ours would put the numbers out.
        self.dynamic.lambdas += u32::from(loader != LoaderId::BOOTSTRAP);
        Ok(Some(factory))
    }
}
