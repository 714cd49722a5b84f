//! The tables of a `Code` attribute (JVMS 4.7.3, 4.7.12 to 4.7.14). Whether a pc in them starts an
//! instruction is for the verifier to say.

use heaplab_classfile::attribute::Info;
use heaplab_classfile::code::Code;
use heaplab_classfile::index::Utf8Index;
use rustc_hash::FxHashSet;

use super::{Checked, Format, malformed};

/// What tells one local variable from another: its first pc, length, name and slot.
type Variable = (u16, u16, Utf8Index, u16);

impl Format<'_> {
    pub(super) fn check_code(&self, code: &Code) -> Checked {
        let is_inside = |pc: u16| usize::from(pc) < code.code.0.len();
        for handler in &code.exception_table {
            let is_range = handler.start_pc < handler.end_pc && is_inside(handler.end_pc - 1);
            self.require(is_range, "Illegal exception table range")?;
            self.require(is_inside(handler.handler_pc), "Illegal exception table handler")?;
        }
        let (mut plain, mut generic) = (Vec::new(), Vec::new());
        for attribute in &code.attributes {
            match &attribute.info {
                Info::LineNumberTable(lines) => self.require(
                    lines.iter().all(|line| is_inside(line.start_pc)),
                    "Invalid pc in LineNumberTable",
                )?,
                Info::LocalVariableTable(table) => {
                    for it in table {
                        let variable = (it.start_pc, it.length, it.name_index, it.index);
                        self.check_variable(code, variable, Some(it.descriptor_index))?;
                        plain.push(variable);
                    }
                }
                Info::LocalVariableTypeTable(table) => {
                    for it in table {
                        let variable = (it.start_pc, it.length, it.name_index, it.index);
                        self.check_variable(code, variable, None)?;
                        generic.push(variable);
                    }
                }
                _ => {}
            }
        }
        self.check_repeats(&code.attributes, "")?;
        if self.major < 49 || plain.is_empty() {
            return Ok(());
        }
        let plain = self.distinct("LocalVariableTable", &plain)?;
        if let Some(stray) = generic.iter().find(|it| !plain.contains(it)) {
            let name = self.text(stray.2);
            let class = &self.name;
            return Err(malformed(format!(
                "LVTT entry for '{name}' in class file {class} does not match any LVT entry"
            )));
        }
        self.distinct("LocalVariableTypeTable", &generic).map(drop)
    }

    fn check_variable(&self, code: &Code, it: Variable, descriptor: Option<Utf8Index>) -> Checked {
        let (start, length, name, slot) = it;
        let table = descriptor.map_or("LocalVariableTypeTable", |_| "LocalVariableTable");
        let check = |holds, what, number: u16| {
            self.require(holds, format_args!("Invalid {what} {number} in {table}"))
        };
        check(usize::from(start) < code.code.0.len(), "start_pc", start)?;
        check(usize::from(start) + usize::from(length) <= code.code.0.len(), "length", length)?;
        self.check_field_name(name)?;
        let slots = descriptor.map_or(Ok(1), |it| self.check_field_type(name, it))?;
        check(usize::from(slot) + slots <= code.max_locals.into(), "index", slot)
    }

    fn distinct(&self, table: &str, variables: &[Variable]) -> Checked<FxHashSet<Variable>> {
        let mut seen = FxHashSet::default();
        for &variable in variables {
            let name = self.text(variable.2);
            let fault = format_args!("Duplicated {table} attribute entry '{name}'");
            self.require(seen.insert(variable), fault)?;
        }
        Ok(seen)
    }
}
