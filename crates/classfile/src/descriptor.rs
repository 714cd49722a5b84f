//! Field and method descriptors (JVMS 4.3).

use crate::item::byte_enum;
use crate::string::{JavaStr, JavaString};

byte_enum! {
    /// A primitive type, by its letter.
    pub enum BaseType {
        Byte = b'B',
        Char = b'C',
        Double = b'D',
        Float = b'F',
        Int = b'I',
        Long = b'J',
        Short = b'S',
        Boolean = b'Z',
    }
}

/// What is left of a type without its array dimensions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ElementType {
    Base(BaseType),
    /// A class, by its name in internal form.
    Class(JavaString),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FieldType {
    pub dimensions: u8,
    pub element: ElementType,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MethodType {
    pub parameters: Vec<FieldType>,
    /// A `void` method has none.
    pub result: Option<FieldType>,
}

/// The descriptor stops making sense at this byte of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadDescriptor {
    pub offset: usize,
}

impl FieldType {
    pub fn parse(descriptor: impl AsRef<JavaStr>) -> Result<Self, BadDescriptor> {
        let mut parser = Parser { text: descriptor.as_ref(), offset: 0 };
        let field_type = parser.field_type()?;
        parser.finish(field_type)
    }

    /// How many local variables a value takes.
    pub fn slots(&self) -> usize {
        match (self.dimensions, &self.element) {
            (0, ElementType::Base(BaseType::Long | BaseType::Double)) => 2,
            _ => 1,
        }
    }

    pub fn descriptor(&self) -> JavaString {
        let mut text = JavaString::from("[".repeat(self.dimensions.into()));
        match &self.element {
            ElementType::Base(base) => text.push(char::from(*base as u8)),
            ElementType::Class(name) => {
                text.push('L');
                text.push_java_str(name);
                text.push(';');
            }
        }
        text
    }
}

impl MethodType {
    pub fn parse(descriptor: impl AsRef<JavaStr>) -> Result<Self, BadDescriptor> {
        let mut parser = Parser { text: descriptor.as_ref(), offset: 0 };
        if !parser.eat(b'(') {
            return Err(parser.fault());
        }
        let mut parameters = Vec::new();
        while !parser.eat(b')') {
            parameters.push(parser.field_type()?);
        }
        let result = if parser.eat(b'V') { None } else { Some(parser.field_type()?) };
        parser.finish(Self { parameters, result })
    }

    /// How many local variables the arguments take, without `this`.
    pub fn parameter_slots(&self) -> usize {
        self.parameters.iter().map(FieldType::slots).sum()
    }

    pub fn descriptor(&self) -> JavaString {
        let mut text = JavaString::from("(");
        text.extend(self.parameters.iter().map(FieldType::descriptor));
        text.push(')');
        text.push_java_str(&self.result.as_ref().map_or_else(|| "V".into(), FieldType::descriptor));
        text
    }
}

struct Parser<'a> {
    text: &'a JavaStr,
    offset: usize,
}

impl Parser<'_> {
    fn field_type(&mut self) -> Result<FieldType, BadDescriptor> {
        let mut dimensions = 0;
        while dimensions < u8::MAX && self.eat(b'[') {
            dimensions += 1;
        }
        let element = if self.eat(b'L') {
            ElementType::Class(self.class_name()?)
        } else {
            let base = self.peek().and_then(BaseType::from_byte).ok_or(self.fault())?;
            self.offset += 1;
            ElementType::Base(base)
        };
        Ok(FieldType { dimensions, element })
    }

    fn class_name(&mut self) -> Result<JavaString, BadDescriptor> {
        let start = self.offset;
        loop {
            let part = self.offset;
            while self.peek().is_some_and(|byte| !b"./;[".contains(&byte)) {
                self.offset += 1;
            }
            let end = self.offset;
            if end > part && self.eat(b';') {
                return Ok(self.text[start..end].to_owned());
            }
            if end == part || !self.eat(b'/') {
                return Err(self.fault());
            }
        }
    }

    fn finish<T>(&self, parsed: T) -> Result<T, BadDescriptor> {
        if self.peek().is_none() { Ok(parsed) } else { Err(self.fault()) }
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.offset += usize::from(found);
        found
    }

    fn fault(&self) -> BadDescriptor {
        BadDescriptor { offset: self.offset }
    }
}
