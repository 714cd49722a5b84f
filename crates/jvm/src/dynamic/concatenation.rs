//! `StringConcatFactory`: `a + b` from JDK 9 on.

use heaplab_classfile::opcode::Opcode::*;
use heaplab_classfile::string::JavaString;

use super::assembler::{Assembler, OBJECT, STRING, locals};
use super::site::Site;
use crate::classes::result;
use crate::trap::Result;

const BUILDER: &str = "java/lang/StringBuilder";
/// What stands in a recipe for the next argument, and for the next constant.
const ARGUMENT: char = '\u{1}';
const CONSTANT: char = '\u{2}';

pub fn write(code: &mut Assembler, site: &Site) -> Result<()> {
    let (mut arguments, mut constants) = (locals(&site.descriptor, 0).into_iter(), 1..);
    let recipe = match site.arguments {
        [] => JavaString::from(String::from(ARGUMENT).repeat(arguments.len())),
        _ => site.string(0)?.to_owned(),
    };
    code.start_text();
    for part in recipe.split_inclusive(&[ARGUMENT, CONSTANT][..]) {
        let text = part.trim_end_matches(&[ARGUMENT, CONSTANT][..]);
        if !text.is_empty() {
            code.string(text);
            code.append(STRING);
        }
        if part.ends_with(ARGUMENT) {
            let argument = arguments.next().ok_or_else(|| site.misfit())?;
            code.push(argument);
            code.append(argument.descriptor());
        } else if part.ends_with(CONSTANT) {
            code.string(site.string(constants.next().unwrap_or_default())?);
            code.append(STRING);
        }
    }
    code.return_text(result(&site.descriptor));
    site.require(arguments.len() == 0 && result(&site.descriptor).starts_with('L'))
}

impl Assembler {
    pub fn start_text(&mut self) {
        self.allocate(BUILDER);
        self.member(Invokespecial, BUILDER, "<init>", "()V");
    }

    pub fn append(&mut self, descriptor: &str) {
        let taken = match descriptor {
            "B" | "S" => "I",
            _ if descriptor.len() == 1 || descriptor == STRING => descriptor,
            _ => OBJECT,
        };
        self.member(Invokevirtual, BUILDER, "append", &format!("({taken})L{BUILDER};"));
    }

    pub fn return_text(&mut self, descriptor: &str) {
        self.member(Invokevirtual, BUILDER, "toString", "()Ljava/lang/String;");
        self.convert(STRING, descriptor);
        self.op(Areturn);
    }
}
