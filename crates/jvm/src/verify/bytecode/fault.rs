//! What is wrong with a method. HotSpot's two verifiers each have their own words for it.

use heaplab_classfile::opcode::Opcode;
use heaplab_heap::jdk::Jdk;

use super::body::Body;
use crate::verify::{CLASS_FORMAT_ERROR, Refusal};

pub type Verdict<T = ()> = Result<T, Fault>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Checking,
    Inference,
}

pub struct Fault(Box<Words>);

struct Words {
    error: &'static str,
    checking: String,
    inference: String,
    /// The details that type checking adds.
    reason: Option<String>,
}

impl Fault {
    pub fn new(checking: impl Into<String>, inference: impl Into<String>) -> Self {
        let (checking, inference) = (checking.into(), inference.into());
        Self(Box::new(Words { error: "java/lang/VerifyError", checking, inference, reason: None }))
    }

    /// A fault that only one verifier finds, or that both word alike.
    pub fn plain(words: impl Into<String>) -> Self {
        let words = words.into();
        Self::new(words.clone(), words)
    }

    /// A fault of format that shows only once the instructions are known.
    pub fn malformed(mut self) -> Self {
        self.0.error = CLASS_FORMAT_ERROR;
        self
    }

    pub fn during(mut self, opcode: Opcode) -> Self {
        self.0.checking += &format!(" in {}", opcode.mnemonic());
        self
    }

    pub fn because(mut self, reason: impl Into<String>) -> Self {
        self.0.reason = Some(reason.into());
        self
    }

    pub fn refusal(self, body: &Body) -> Refusal {
        let Words { error, checking, inference, reason } = *self.0;
        let class = body.types.class.name().unwrap_or_default();
        let (name, descriptor) = (body.name(), body.types.text(body.method.descriptor_index));
        let message = match body.style {
            Style::Inference => {
                format!("(class: {class}, method: {name} signature: {descriptor}) {inference}")
            }
            Style::Checking if error == CLASS_FORMAT_ERROR && body.types.jdk == Jdk::V8 => {
                format!("{checking} in method {}.{name}{descriptor}", class.replace('/', "."))
            }
            Style::Checking if error == CLASS_FORMAT_ERROR => {
                format!("{checking} in method '{}'", body.declaration())
            }
            Style::Checking => {
                let opcode = body.code.code.0.get(body.pc).map(|&it| Opcode::from_byte(it));
                let mnemonic =
                    opcode.map_or("<invalid>", |it| it.map_or("<illegal>", Opcode::mnemonic));
                let reason = reason.as_deref().unwrap_or("Error exists in the bytecode");
                format!(
                    "{checking}\nException Details:\n  Location:\n    \
                     {class}.{name}{descriptor} @{}: {mnemonic}\n  Reason:\n    {reason}\n",
                    body.pc
                )
            }
        };
        Refusal { error, message }
    }
}

/// Fails with a fault that needs no details.
pub fn require(holds: bool, checking: &str, inference: &str) -> Verdict {
    if holds { Ok(()) } else { Err(Fault::new(checking, inference)) }
}
