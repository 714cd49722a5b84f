//! Small changes to a valid program, of the kinds that people make. Most still parse.

use std::ops::Range;

use fastrand::Rng;

use crate::support::brief;
use crate::tokens::{Kind, Token, tokens};
use crate::unit::{Unit, line_at};

const TYPES: &str = "int long byte short char float double boolean void var Object String Integer \
    Long Double Character Boolean Number CharSequence Runnable Exception RuntimeException int[]";
const LITERALS: &str = "0 1 -1 200 70000 1L 1.5 1f 'c' \"s\" true false null this";
const MODIFIERS: &str = "public protected private static final abstract synchronized volatile \
    transient native default sealed";
const KEYWORDS: &str = "assert break case catch class continue do else enum extends finally for \
    if implements import instanceof interface new package permits record return super switch \
    throw throws try when while yield";
/// Each word can stand where another of its group does.
const GROUPS: [&str; 9] = [
    "+ - * / % & | ^ && || == != <= >= <<",
    "= += -= *= /= |= &= <<= >>>=",
    "++ --",
    "! ~ -",
    "extends super implements",
    "this super",
    "break continue return throw yield",
    "class interface enum",
    "if while switch synchronized",
];

pub struct Mutant {
    pub unit: Unit,
    pub change: String,
}

/// Replacements, in source order.
type Edits = Vec<(Range<usize>, String)>;

/// Changes one file of `original`.
pub fn mutant(original: &Unit, random: &mut Rng) -> Mutant {
    let mut unit = original.clone();
    let file = &mut unit.files[random.usize(..original.files.len())];
    let source = file.text.clone();
    let mut mutator = Mutator { source: &source, tokens: tokens(&source), random };
    let differs = |edits: &Edits| edits.iter().any(|(range, new)| source[range.clone()] != *new);
    // An earlier change may have left nothing to change.
    let edits = (0..100).filter_map(|_| mutator.attempt()).find(differs).unwrap_or_default();
    let mut changes = Vec::new();
    for (range, text) in edits.into_iter().rev() {
        let (line, old) = (line_at(&source, range.start), brief(&source[range.clone()], 50));
        changes.push(format!("line {line}: `{old}` to `{}`", brief(&text, 50)));
        file.text.replace_range(range, &text);
    }
    Mutant { change: format!("{} {}", file.name, changes.join(", ")), unit }
}

struct Mutator<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    random: &'a mut Rng,
}

impl<'a> Mutator<'a> {
    fn attempt(&mut self) -> Option<Edits> {
        match self.random.u8(..20) {
            0..3 => self.swap_name(),
            3..6 => self.swap_type(),
            6..8 => {
                let at = self.find(|token| token.kind == Kind::Literal)?;
                let literal = self.word_of(LITERALS)?;
                self.replace(at..at + 1, literal)
            }
            8..10 => {
                let at = self.find(|token| GROUPS.iter().any(|it| is_in(it, token.text)))?;
                let word = self.word_of(GROUPS.iter().find(|it| is_in(it, self.text(at)))?)?;
                self.replace(at..at + 1, word)
            }
            10 => {
                let at = self.find(|token| is_in(MODIFIERS, token.text))?;
                let modifier = if self.random.bool() { "" } else { self.word_of(MODIFIERS)? };
                self.replace(at..at + 1, modifier)
            }
            11 => {
                let (start, modifier) = (self.statement()?.start, self.word_of(MODIFIERS)?);
                self.replace(start..start + 1, &format!("{modifier} {}", self.text(start)))
            }
            12..14 => self.statement().and_then(|it| self.replace(it, "")),
            14 => self.copy_statement(false),
            15..17 => self.copy_statement(true),
            _ => self.drop_part(),
        }
    }

    /// Takes a name from nearby, where it is likely to be in scope.
    fn swap_name(&mut self) -> Option<Edits> {
        let at = self.find(is_name)?;
        let near = self.tokens[at.saturating_sub(40)..].iter().take(60).filter(|it| is_name(it));
        let other = self.random.choice(near.collect::<Vec<_>>())?.text;
        self.replace(at..at + 1, other)
    }

    fn swap_type(&mut self) -> Option<Edits> {
        let at = self.find(is_type)?;
        let other = if self.random.bool() {
            self.word_of(TYPES)?
        } else {
            self.find(is_type).map(|it| self.text(it))?
        };
        self.replace(at..at + 1, other)
    }

    /// Puts a statement or member before another one nearby.
    fn copy_statement(&mut self, is_moved: bool) -> Option<Edits> {
        let (statement, place) = (self.statement()?, self.statement()?.start);
        let is_inside = place > statement.start && place < statement.end;
        if is_inside || place.abs_diff(statement.start) > 150 {
            return None;
        }
        let (from, to) = (self.span(statement), self.tokens[place].span.start);
        let mut edits = vec![(to..to, format!("{} ", &self.source[from.clone()]))];
        edits.extend(is_moved.then(|| (from, String::new())));
        edits.sort_by_key(|(range, _)| range.start);
        Some(edits)
    }

    /// Drops a cast, a `throws`, an initializer, type arguments or a last argument.
    fn drop_part(&mut self) -> Option<Edits> {
        let opener = self.word_of("( throws = < ,")?;
        let at = self.find(|token| token.text == opener)?;
        let starts_type = self.tokens.get(at + 1).is_some_and(|it| is_type(it) || it.text == "?");
        let end = match opener {
            "(" if starts_type && self.tokens[at.checked_sub(1)?].kind == Kind::Symbol => {
                self.scan(at, ")")? + 1
            }
            "throws" => self.scan(at, "{ ;")?,
            "=" => self.scan(at, ";")?,
            "," => self.scan(at, ")")?,
            "<" if starts_type || self.text(at + 1) == ">" => {
                let mut depth = 0;
                1 + (at..self.tokens.len()).find(|&it| {
                    depth += i32::from(self.text(it) == "<") - i32::from(self.text(it) == ">");
                    depth == 0
                })?
            }
            _ => return None,
        };
        self.replace(at..end, "")
    }

    /// The tokens of some statement or member.
    fn statement(&mut self) -> Option<Range<usize>> {
        let before = self.find(|token| is_in("{ } ;", token.text))?;
        let goes_on = |at| is_in("else catch finally ; , ) .", self.text(at));
        if goes_on(before + 1) || self.text(before + 1) == "}" {
            return None;
        }
        let mut end = before;
        loop {
            end = self.scan(end, "; {")?;
            if self.text(end) == ";" {
                return Some(before + 1..end + 1);
            }
            end = self.scan(end, "}")?;
            if !goes_on(end + 1) {
                return Some(before + 1..end + 1);
            }
        }
    }

    /// The first of `ends` after `from`, in the same brackets.
    fn scan(&self, from: usize, ends: &str) -> Option<usize> {
        let mut depth = 0_usize;
        for at in from + 1..self.tokens.len() {
            match self.text(at) {
                text if depth == 0 && is_in(ends, text) => return Some(at),
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
        None
    }

    fn find(&mut self, test: impl Fn(&Token) -> bool) -> Option<usize> {
        let count = self.tokens.len();
        (0..count).map(|_| self.random.usize(..count)).find(|&at| test(&self.tokens[at]))
    }

    fn word_of(&mut self, list: &'static str) -> Option<&'static str> {
        self.random.choice(list.split(' ').collect::<Vec<_>>())
    }

    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn span(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    fn replace(&self, tokens: Range<usize>, text: &str) -> Option<Edits> {
        Some(vec![(self.span(tokens), text.into())])
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

fn is_type(token: &Token) -> bool {
    token.text.starts_with(char::is_uppercase) || is_in(TYPES, token.text)
}

fn is_name(token: &Token) -> bool {
    let is_reserved = || is_in(KEYWORDS, token.text) || is_in(MODIFIERS, token.text);
    token.kind == Kind::Word && !is_type(token) && !is_reserved()
}
