//! `ObjectMethods`: a record's `toString`, `hashCode` and `equals`.

use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool::ReferenceKind;

use super::assembler::{Assembler, OBJECT, STRING, descriptor_of};
use super::site::Site;
use super::target::Target;
use crate::classes::Primitive;
use crate::trap::Result;

pub fn write(code: &mut Assembler, site: &Site, fields: &[Target]) -> Result<()> {
    let (class, names) = (site.class(0)?, site.string(1)?.as_str_lossy());
    let record = descriptor_of(&class);
    let is_own = |it: &Target| it.kind == ReferenceKind::GetField && it.class_name == class;
    site.require(fields.iter().all(is_own))?;
    match (&*site.name, site.descriptor[1..].strip_prefix(&record)) {
        ("toString", Some(")Ljava/lang/String;")) => to_string(code, &class, &names, fields),
        ("hashCode", Some(")I")) => hash_code(code, fields),
        ("equals", Some("Ljava/lang/Object;)Z")) => equals(code, &class, fields),
        _ => return Err(site.misfit()),
    }
    Ok(())
}

fn get(code: &mut Assembler, record: Opcode, field: &Target) {
    code.call(field, |code| code.op(record));
}

fn to_string(code: &mut Assembler, class: &str, names: &str, fields: &[Target]) {
    let append = |code: &mut Assembler, text: &str| {
        code.string(text);
        code.append(STRING);
    };
    code.start_text();
    code.with_class(LdcW, class);
    code.member(Invokevirtual, "java/lang/Class", "getSimpleName", "()Ljava/lang/String;");
    code.append(STRING);
    append(code, "[");
    for (position, (name, field)) in names.split(';').zip(fields).enumerate() {
        append(code, &format!("{}{name}=", if position == 0 { "" } else { ", " }));
        get(code, Aload0, field);
        code.append(&field.descriptor);
    }
    append(code, "]");
    code.return_text(STRING);
}

fn hash_code(code: &mut Assembler, fields: &[Target]) {
    code.int(0);
    for field in fields {
        code.int(31);
        code.op(Imul);
        get(code, Aload0, field);
        let (class, taken) = match Primitive::of(&field.descriptor) {
            Some(primitive) => (primitive.box_name(), primitive.descriptor()),
            None => ("java/util/Objects", OBJECT),
        };
        code.member(Invokestatic, class, "hashCode", &format!("({taken})I"));
        code.op(Iadd);
    }
    code.op(Ireturn);
}

fn equals(code: &mut Assembler, class: &str, fields: &[Target]) {
    code.op(Aload0);
    code.op(Aload1);
    let same = code.jump(IfAcmpeq);
    code.op(Aload1);
    code.with_class(Instanceof, class);
    let mut differences = vec![code.jump(Ifeq)];
    // HotSpot compares the last component first.
    for field in fields.iter().rev() {
        get(code, Aload0, field);
        get(code, Aload1, field);
        differences.push(if let Some(primitive) = Primitive::of(&field.descriptor) {
            let descriptor = format!("({0}{0})I", field.descriptor);
            code.member(Invokestatic, primitive.box_name(), "compare", &descriptor);
            code.jump(Ifne)
        } else {
            let descriptor = format!("({OBJECT}{OBJECT})Z");
            code.member(Invokestatic, "java/util/Objects", "equals", &descriptor);
            code.jump(Ifeq)
        });
    }
    code.land(same);
    code.return_int(1);
    differences.into_iter().for_each(|it| code.land(it));
    code.return_int(0);
}
