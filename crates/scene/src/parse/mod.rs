//! Text to a [`Program`]. Parsing never fails: it keeps the lines before the first mistake.
//!
//! A line is cut into `tokens` and read through `words`. It is one of the `settings` or else a
//! `statement`, whose parts are `claim`, `names`, `numbers` and `rounds`. `loops` pairs each
//! `repeat` with its `end`.

mod claim;
mod example;
mod loops;
mod names;
pub(crate) mod numbers;
pub(crate) mod rounds;
pub(crate) mod settings;
mod statement;
pub(crate) mod tokens;
mod words;

use heaplab_heap::message::Message;
use rustc_hash::FxHashSet;

use crate::problem::{Problem, Span};
use crate::symbols::Symbols;
use crate::syntax::{Kind, Program, Statement, Value};
pub use example::lone_example;
use loops::Loops;
use settings::Settings;
use statement::Reader;
use words::{Parsed, Words};

/// In bytes.
pub const MAX_SOURCE: usize = 4 << 20;
/// No statement has this many words, so the rest of a line cannot hold its first mistake.
const MAX_WORDS: usize = 32;

/// The lines of a text, whichever system saved it.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.lines().flat_map(|line| line.split('\r'))
}

impl Program {
    pub fn parse(text: &str) -> Program {
        Program::parse_from_line(text, 1)
    }

    /// For a scene inside a longer file, whose line numbers it then uses.
    pub fn parse_from_line(text: &str, first_line: u32) -> Program {
        let mut parser = Parser::default();
        let mistake = parser.parse(text, first_line).err().map(|problem| *problem);
        parser.finish(mistake)
    }
}

#[derive(Default)]
struct Parser {
    statements: Vec<Statement>,
    symbols: Symbols,
    shadowing: FxHashSet<String>,
    settings: Settings,
    loops: Loops,
    first_allocation: Option<u32>,
}

impl Parser {
    fn parse(&mut self, text: &str, first_line: u32) -> Parsed<()> {
        if text.len() > MAX_SOURCE {
            let span = Span { line: first_line, column: 1, length: 1 };
            let message = Message::new("scene.limit.source");
            return Err(Problem::new(span, message, Message::new("scene.hint.use_repeat")));
        }
        for (number, line) in (first_line..).zip(lines(text)) {
            self.line(line, number)?;
        }
        self.loops.finish(&self.statements)
    }

    fn line(&mut self, line: &str, number: u32) -> Parsed<()> {
        let mut tokens = tokens::tokens(line, number);
        let Some(first) = tokens.next() else { return Ok(()) };
        let after_first = first.bytes.end;
        let most = if first.is("flags") { usize::MAX } else { MAX_WORDS };
        let mut words = Words::new(std::iter::once(first).chain(tokens.take(most)).collect());
        let span = words.span();

        if let Some(keyword) = settings::opens(&mut words) {
            self.check_position(keyword, span)?;
            return self.settings.read(keyword, words);
        }
        if example::opens(&mut words) {
            let hint = Message::new("scene.hint.copy_example");
            return Err(Problem::new(span, Message::new("scene.example_not_alone"), hint));
        }
        if words.opens("say", "say Now cut this arrow.") {
            return match &line[tokens::caption(line, after_first)] {
                "" => Err(words.expected(Message::new("scene.wanted.caption"), &[])),
                caption => self.add(Statement { span, kind: Kind::Say(caption.into()) }),
            };
        }
        let in_loop = self.loops.is_open();
        let mut reader =
            Reader { words, symbols: &self.symbols, shadowing: &mut self.shadowing, in_loop };
        let kind = reader.statement()?;
        reader.words.finish()?;
        self.add(Statement { span, kind })
    }

    /// A setting holds for the whole scene or names one point of it, so it cannot recur.
    fn check_position(&self, keyword: &str, span: Span) -> Parsed<()> {
        let (key, hint) = match (keyword, self.first_allocation) {
            ("jdk" | "flags", Some(line)) => {
                ("scene.too_late", Message::new("scene.hint.move_above").with("line", line))
            }
            _ if self.loops.is_open() => ("scene.inside_loop", Message::new("scene.hint.move_out")),
            _ => return Ok(()),
        };
        Err(Problem::new(span, Message::new(key).with("word", keyword), hint))
    }

    fn add(&mut self, statement: Statement) -> Parsed<()> {
        self.loops.add(&statement, &mut self.statements)?;
        if allocates(&statement.kind) {
            self.first_allocation.get_or_insert(statement.span.line);
        }
        self.statements.push(statement);
        Ok(())
    }

    fn finish(mut self, mistake: Option<Problem>) -> Program {
        let (config, remarks, refusal) = self.settings.configure();
        // Only flags above the mistake were read, so a refused one comes first.
        let mistake = refusal.or(mistake);
        if let Some(mistake) = &mistake {
            self.statements.retain(|statement| statement.span.line < mistake.span.line);
        }
        let Settings { jdk, flags, start_line, marks } = self.settings;
        Program {
            config,
            statements: self.statements,
            mistake,
            remarks,
            flags,
            jdk_line: jdk.map(|(_, line)| line),
            start_line,
            marks: marks.into_iter().collect(),
            first_allocation: self.first_allocation,
            symbols: self.symbols,
        }
    }
}

fn allocates(kind: &Kind) -> bool {
    match kind {
        Kind::Store { value, reference, .. } => {
            matches!(value, Value::New(_)) || reference.is_some()
        }
        Kind::New(_) | Kind::Garbage { .. } | Kind::Fill { .. } => true,
        _ => false,
    }
}
