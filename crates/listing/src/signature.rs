//! Signatures (JVMS 4.7.9.1) in Java's spelling. A descriptor is a signature without generics.

/// Type arguments nest no deeper than this in any signature that is worth reading.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `java.util.Map$Entry`
    Qualified,
    /// `Map$Entry`
    Simple,
}

#[derive(Default)]
pub struct MethodSignature {
    /// With their angle brackets, or empty.
    pub type_parameters: String,
    pub parameters: Vec<String>,
    pub result: String,
    pub throws: Vec<String>,
}

impl Spelling {
    /// Takes a name in internal form, which for an array class is its descriptor.
    pub fn class(self, name: &str) -> String {
        match self {
            _ if name.starts_with('[') => self.field(name).unwrap_or_else(|| name.into()),
            Spelling::Qualified => name.replace('/', "."),
            Spelling::Simple => simple_name(name).into(),
        }
    }

    pub fn field(self, signature: &str) -> Option<String> {
        let mut parser = Parser { rest: signature, spelling: self };
        parser.java_type(0).filter(|_| parser.rest.is_empty())
    }

    pub fn method(self, signature: &str) -> Option<MethodSignature> {
        let mut parser = Parser { rest: signature, spelling: self };
        let type_parameters = parser.type_parameters()?;
        parser.eat('(').then_some(())?;
        let mut method = MethodSignature { type_parameters, ..MethodSignature::default() };
        while !parser.eat(')') {
            method.parameters.push(parser.java_type(0)?);
        }
        method.result = parser.java_type(0)?;
        while parser.eat('^') {
            method.throws.push(parser.java_type(0)?);
        }
        parser.rest.is_empty().then_some(method)
    }

    /// A class's type parameters, and its superclass followed by its interfaces.
    pub fn supertypes(self, signature: &str) -> Option<(String, Vec<String>)> {
        let mut parser = Parser { rest: signature, spelling: self };
        let (type_parameters, mut supertypes) = (parser.type_parameters()?, Vec::new());
        while !parser.rest.is_empty() {
            supertypes.push(parser.java_type(0)?);
        }
        Some((type_parameters, supertypes))
    }
}

/// A name in internal form, without its package.
pub fn simple_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

pub fn primitive(letter: char) -> Option<&'static str> {
    let names = ["byte", "char", "double", "float", "int", "long", "short", "boolean", "void"];
    Some(names["BCDFIJSZV".find(letter)?])
}

struct Parser<'a> {
    rest: &'a str,
    spelling: Spelling,
}

impl<'a> Parser<'a> {
    fn type_parameters(&mut self) -> Option<String> {
        if !self.eat('<') {
            return Some(String::new());
        }
        let mut parameters = Vec::new();
        while !self.eat('>') {
            let (name, mut bounds) = (self.until(&[':'])?, Vec::new());
            while self.eat(':') {
                let is_object = self.rest.starts_with("Ljava/lang/Object;");
                if !self.rest.starts_with(':') {
                    bounds.extend(Some(self.java_type(0)?).filter(|_| !is_object));
                }
            }
            parameters.push(format!("{name}{}", clause(" extends ", &bounds, " & ")));
        }
        Some(format!("<{}>", parameters.join(", ")))
    }

    fn java_type(&mut self, depth: usize) -> Option<String> {
        let mut dimensions = 0;
        while self.eat('[') {
            dimensions += 1;
        }
        let letter = self.rest.chars().next().filter(|_| depth < MAX_DEPTH)?;
        self.eat(letter);
        let element = match letter {
            'L' => self.class_type(depth)?,
            'T' => self.until(&[';']).filter(|_| self.eat(';'))?.into(),
            _ => primitive(letter)?.into(),
        };
        Some(element + &"[]".repeat(dimensions))
    }

    fn class_type(&mut self, depth: usize) -> Option<String> {
        let mut text = String::new();
        loop {
            let name = self.until(&['<', '.', ';', '['])?;
            text += &self.spelling.class(name);
            if self.eat('<') {
                let mut arguments = Vec::new();
                while !self.eat('>') {
                    arguments.push(self.type_argument(depth + 1)?);
                }
                text += &format!("<{}>", arguments.join(", "));
            }
            if !self.eat('.') {
                return self.eat(';').then_some(text);
            }
            text.push('.');
        }
    }

    fn type_argument(&mut self, depth: usize) -> Option<String> {
        let wildcard = match () {
            _ if self.eat('*') => return Some("?".into()),
            _ if self.eat('+') => "? extends ",
            _ if self.eat('-') => "? super ",
            _ => "",
        };
        Some(format!("{wildcard}{}", self.java_type(depth)?))
    }

    fn until(&mut self, ends: &[char]) -> Option<&'a str> {
        let (name, rest) = self.rest.split_at(self.rest.find(ends)?);
        self.rest = rest;
        Some(name)
    }

    fn eat(&mut self, expected: char) -> bool {
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }
}

/// Such as ` throws A, B`, or nothing if there are no items.
pub fn clause(opening: &str, items: &[String], joint: &str) -> String {
    if items.is_empty() { String::new() } else { format!("{opening}{}", items.join(joint)) }
}
