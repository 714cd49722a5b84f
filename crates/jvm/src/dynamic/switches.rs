//! `SwitchBootstraps`: which label of a `switch` with patterns a value matches first.
//!
//! The site is also given the label to start from, which is past one whose guard has failed.

use heaplab_classfile::opcode::Opcode::*;
use heaplab_classfile::pool::Constant;
use heaplab_classfile::string::JavaStr;

use super::LINKER;
use super::assembler::{Assembler, Jump, OBJECT, STRING, Variable, locals, name_of};
use super::site::Site;
use crate::classes::result;
use crate::trap::Result;

/// In a switch on an enum, a string names one of its constants.
pub fn write(code: &mut Assembler, site: &Site, is_on_enum: bool) -> Result<()> {
    let [value, start @ Variable::Local(_, "I")] = locals(&site.descriptor, 0)[..] else {
        return Err(site.misfit());
    };
    code.push_as(value, OBJECT);
    let is_present = code.jump(Ifnonnull);
    code.return_int(-1);
    code.land(is_present);
    for position in 0..site.arguments.len() {
        code.push(start);
        code.int(position as i32);
        let is_passed = code.jump(IfIcmpgt);
        code.push_as(value, OBJECT);
        let differs = test(code, site, position, is_on_enum.then(|| value.descriptor()))?;
        code.return_int(position as i32);
        code.land(is_passed);
        code.land(differs);
    }
    code.return_int(site.arguments.len() as i32);
    site.require(result(&site.descriptor) == "I")
}

/// Jumps unless the value on the stack matches the label.
fn test(code: &mut Assembler, site: &Site, position: usize, of_enum: Option<&str>) -> Result<Jump> {
    match (site.constant(position)?, of_enum) {
        (Constant::Class { .. }, _) => code.with_class(Instanceof, &site.class(position)?),
        (&Constant::Integer { value }, _) => {
            code.int(value);
            code.member(Invokestatic, LINKER, "isInt", &format!("({OBJECT}I)Z"));
        }
        (Constant::String { .. }, Some(class)) => {
            test_constant(code, name_of(class), site.string(position)?);
        }
        (Constant::String { .. }, None) => {
            code.string(site.string(position)?);
            code.op(Swap);
            code.member(Invokevirtual, name_of(STRING), "equals", &format!("({OBJECT})Z"));
        }
        // What is left is `EnumDesc.of(ClassDesc.of(class), name)`, as two dynamic constants.
        _ => {
            let nested = |outer: &Site, position| {
                Site::at(site.file, outer.argument(position)?).ok_or_else(|| site.misfit())
            };
            let constant = nested(site, position)?;
            let class = nested(&constant, 1)?.string(1)?.as_str_lossy().replace('.', "/");
            test_constant(code, &class, constant.string(2)?);
        }
    }
    Ok(code.jump(Ifeq))
}

fn test_constant(code: &mut Assembler, class: &str, name: &JavaStr) {
    code.with_class(LdcW, class);
    code.string(name);
    let descriptor = format!("({OBJECT}Ljava/lang/Class;{STRING})Z");
    code.member(Invokestatic, LINKER, "isConstant", &descriptor);
}
