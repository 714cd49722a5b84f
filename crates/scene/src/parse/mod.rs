//! Text to a [`Program`]. Parsing never fails: it keeps the lines before the first mistake.

pub(crate) mod numbers;
pub(crate) mod rounds;
mod statement;
pub(crate) mod words;

use heaplab_heap::config::Config;
use heaplab_heap::flags;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::problem::{Problem, Span, quoted, write_like};
use crate::run::MAX_WORK;
use crate::symbols::Symbols;
use crate::syntax::{Kind, Program, Statement, Value};
use statement::Reader;
use words::{Parsed, Words};

/// In bytes.
pub const MAX_SOURCE: usize = 4 << 20;
const MAX_STATEMENTS: u64 = 10_000_000;

/// The lines of a text, whichever system saved it.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.lines().flat_map(|line| line.split('\r'))
}

impl Program {
    pub fn parse(text: &str) -> Program {
        let mut parser = Parser::default();
        let mistake = parser.parse(text).err().map(|problem| *problem);
        parser.finish(mistake)
    }
}

#[derive(Default)]
struct Parser {
    statements: Vec<Statement>,
    symbols: Symbols,
    shadowing: FxHashSet<String>,
    jdk: Option<(Jdk, u32)>,
    flags: Vec<(String, Span)>,
    start_line: Option<u32>,
    marks: Vec<(String, u32)>,
    mark_lines: FxHashMap<String, u32>,
    first_allocation: Option<u32>,
    /// Each open loop's index, and how often a statement inside it runs.
    loops: Vec<(usize, u64)>,
    unrolled: u64,
    garbage: u64,
}

impl Parser {
    fn parse(&mut self, text: &str) -> Parsed<()> {
        if text.len() > MAX_SOURCE {
            let (span, message) = (Span { line: 1, column: 1, length: 1 }, "scene.limit.source");
            return Err(Problem::new(
                span,
                Message::new(message),
                Message::new("scene.hint.use_repeat"),
            ));
        }
        for (number, line) in (1..).zip(lines(text)) {
            let (tokens, _) = words::split(line, number);
            if !tokens.is_empty() {
                self.line(line, Words::new(tokens))?;
            }
        }
        let Some(&(open, _)) = self.loops.last() else { return Ok(()) };
        let span = self.statements[open].span;
        Err(Problem::new(span, Message::new("scene.no_end"), Message::new("scene.hint.end")))
    }

    fn line(&mut self, line: &str, words: Words) -> Parsed<()> {
        let (span, after_first) = (words.span(), words.peek(0).map_or(0, |token| token.bytes.end));
        let in_loop = !self.loops.is_empty();
        let mut reader =
            Reader { words, symbols: &self.symbols, shadowing: &mut self.shadowing, in_loop };
        let kind = if reader.opens("say", "say Now cut this arrow.") {
            let caption = &line[words::caption(line, after_first)];
            if caption.is_empty() {
                return Err(reader.words.expected(Message::new("scene.wanted.caption"), &[]));
            }
            return self.add(span, Kind::Say(caption.into()));
        } else if reader.opens("repeat", "repeat 10") {
            let rounds = u32::try_from(reader.words.count()?).unwrap_or(u32::MAX);
            Kind::Repeat { rounds, after: usize::MAX }
        } else if reader.opens("end", "end") {
            Kind::End
        } else if let Some(setting) = SETTINGS.iter().find(|s| reader.opens(s.0, s.1)) {
            let words = reader.words;
            return self.setting(setting.0, words);
        } else {
            reader.statement()?
        };
        reader.words.finish()?;
        self.add(span, kind)
    }

    /// A line that describes the scene, and is not run.
    fn setting(&mut self, keyword: &str, mut words: Words) -> Parsed<()> {
        let span = words.span();
        let refuse =
            |key, hint| Err(Problem::new(span, Message::new(key).with("word", keyword), hint));
        if !self.loops.is_empty() {
            return refuse("scene.inside_loop", Message::new("scene.hint.move_out"));
        }
        if let ("jdk" | "flags", Some(line)) = (keyword, self.first_allocation) {
            return refuse(
                "scene.too_late",
                Message::new("scene.hint.move_above").with("line", line),
            );
        }
        let earlier = |line: u32| Message::new("scene.hint.already_on").with("line", line);
        match keyword {
            "jdk" => {
                let choices = ["8", "17", "21", "25", "1.8"];
                let jdk = match words.eat(choices[4]) {
                    true => Jdk::V8,
                    false => Jdk::ALL[words.one_of(&choices[..4])?],
                };
                words.finish()?;
                if let Some((_, line)) = self.jdk.filter(|&(chosen, _)| chosen != jdk) {
                    return refuse("scene.twice", earlier(line));
                }
                self.jdk = Some((jdk, span.line));
            }
            "flags" => self.read_flags(words),
            "start" => {
                words.finish()?;
                if let Some(line) = self.start_line {
                    return refuse("scene.twice", earlier(line));
                }
                self.start_line = Some(span.line);
            }
            _ => {
                let name = words.word("scene.wanted.name")?;
                words.finish()?;
                if let Some(line) = self.mark_lines.insert(name.text.to_string(), span.line) {
                    let message = Message::new("scene.mark_twice").with("word", quoted(&name.text));
                    return Err(Problem::new(name.span, message, earlier(line)));
                }
                self.marks.push((name.text.into_owned(), span.line));
            }
        }
        Ok(())
    }

    fn read_flags(&mut self, mut words: Words) {
        while let Some(token) = words.take() {
            let mut flag = token.text.into_owned();
            // The unit may stand apart, as in `-Xmx20 MB`.
            let is_unit = words.peek(0).is_some_and(|next| numbers::unit(&next.text).is_some());
            if is_unit && flag.ends_with(|last: char| last.is_ascii_digit()) {
                flag.extend(words.take().map(|unit| unit.text));
            }
            self.flags.push((flag, token.span));
        }
    }

    fn add(&mut self, span: Span, kind: Kind) -> Parsed<()> {
        let (index, runs) = (self.statements.len(), self.loops.last().map_or(1, |&(_, runs)| runs));
        let mut counts = true;
        match kind {
            Kind::Repeat { rounds, .. } => {
                self.loops.push((index, runs.saturating_mul(rounds.into())));
                counts = false;
            }
            Kind::End => {
                let Some(&(open, _)) = self.loops.last() else {
                    return Err(Problem::new(
                        span,
                        Message::new("scene.no_repeat"),
                        write_like("repeat 10"),
                    ));
                };
                // An empty loop still has to go round.
                counts = open + 1 == index;
            }
            Kind::Garbage { count, .. } => {
                self.garbage = self.garbage.saturating_add(count.saturating_mul(runs));
            }
            _ => {}
        }
        self.unrolled = self.unrolled.saturating_add(if counts { runs } else { 0 });
        self.check_limits(span)?;

        if let Kind::End = kind
            && let Some((open, _)) = self.loops.pop()
            && let Kind::Repeat { after, .. } = &mut self.statements[open].kind
        {
            *after = index + 1;
        }
        if allocates(&kind) {
            self.first_allocation.get_or_insert(span.line);
        }
        self.statements.push(Statement { span, kind });
        Ok(())
    }

    fn check_limits(&self, span: Span) -> Parsed<()> {
        // Each piece of garbage is worked on twice: made, and freed.
        let (key, span) = if self.unrolled > MAX_STATEMENTS {
            let outer = self.loops.first().map(|&(open, _)| self.statements[open].span);
            ("scene.limit.statements", outer.unwrap_or(span))
        } else if self.garbage > MAX_WORK / 2 {
            ("scene.limit.garbage", span)
        } else {
            return Ok(());
        };
        Err(Problem::new(span, Message::new(key), Message::new("scene.hint.fewer")))
    }

    fn finish(mut self, mut mistake: Option<Problem>) -> Program {
        let (config, remarks) = self.configure(&mut mistake);
        if let Some(mistake) = &mistake {
            self.statements.retain(|statement| statement.span.line < mistake.span.line);
        }
        Program {
            config,
            statements: self.statements,
            mistake,
            remarks,
            flags: self.flags,
            jdk_line: self.jdk.map(|(_, line)| line),
            start_line: self.start_line,
            marks: self.marks,
            symbols: self.symbols,
        }
    }

    /// A refused flag becomes the mistake. Nothing is allocated above it, so the default heap will
    /// do to draw those lines.
    fn configure(&self, mistake: &mut Option<Problem>) -> (Config, Vec<Problem>) {
        let jdk = self.jdk.map(|(jdk, _)| jdk).unwrap_or_default();
        let words: Vec<&str> = self.flags.iter().map(|(flag, _)| flag.as_str()).collect();
        let problem = |index: usize, message, suggestion| Problem {
            span: self.flags[index].1,
            message,
            suggestion,
        };
        match flags::configure(jdk, &words) {
            Ok(flags::Configured { config, remarks }) => {
                let remarks =
                    remarks.into_iter().map(|r| problem(r.index, r.message, r.suggestion));
                (config, remarks.collect())
            }
            Err(refusal) => {
                *mistake = Some(problem(refusal.index, refusal.message, refusal.suggestion));
                (
                    flags::configure(jdk, &[]).expect("no flags, nothing to refuse").config,
                    Vec::new(),
                )
            }
        }
    }
}

/// Keywords, each with a right line to suggest.
const SETTINGS: [(&str, &str); 4] = [
    ("jdk", "jdk 17"),
    ("flags", "flags -Xmx20m -Xmn10m"),
    ("start", "start"),
    ("mark", "mark before"),
];

fn allocates(kind: &Kind) -> bool {
    match kind {
        Kind::Store { value, reference, .. } => {
            matches!(value, Value::New(_)) || reference.is_some()
        }
        Kind::New(_) | Kind::Garbage { .. } | Kind::Fill { .. } => true,
        _ => false,
    }
}
