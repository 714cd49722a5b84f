//! The lines that describe a scene and are not run: `jdk`, `flags`, `start` and `mark`.

use heaplab_heap::config::Config;
use heaplab_heap::flags::{self, Configured};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::names::check_length;
use super::numbers;
use super::tokens::Token;
use super::words::{Parsed, Words};
use crate::problem::{Problem, Span, quoted};

/// Keywords, each with a right line to suggest.
const KEYWORDS: [(&str, &str); 4] = [
    ("jdk", "jdk 17"),
    ("flags", "flags -Xmx20m -Xmn10m"),
    ("start", "start"),
    ("mark", "mark before"),
];

#[derive(Default)]
pub(super) struct Settings {
    pub jdk: Option<(Jdk, u32)>,
    pub flags: Vec<(String, Span)>,
    pub start_line: Option<u32>,
    pub marks: IndexMap<String, u32, FxBuildHasher>,
}

/// Takes the keyword that opens a setting, if the line is one.
pub(super) fn opens(words: &mut Words) -> Option<&'static str> {
    let found = KEYWORDS.into_iter().find(|(keyword, example)| words.opens(keyword, example));
    found.map(|(keyword, _)| keyword)
}

/// One token a flag, even where its unit stands apart, as in `-Xmx20 MB`.
pub(crate) fn flags<'a>(words: impl Iterator<Item = Token<'a>>) -> impl Iterator<Item = Token<'a>> {
    let mut words = words.peekable();
    std::iter::from_fn(move || {
        let mut flag = words.next()?;
        let lacks_unit = flag.text.ends_with(|last: char| last.is_ascii_digit());
        if let Some(unit) = words.next_if(|next| lacks_unit && numbers::unit(&next.text).is_some())
        {
            flag.text.to_mut().push_str(&unit.text);
            flag.span.length = unit.span.column + unit.span.length - flag.span.column;
            flag.bytes.end = unit.bytes.end;
        }
        Some(flag)
    })
}

impl Settings {
    pub fn read(&mut self, keyword: &str, mut words: Words) -> Parsed<()> {
        match keyword {
            "jdk" => self.read_jdk(words),
            "start" => self.read_start(words),
            "mark" => self.read_mark(words),
            _ => {
                let flags = flags(std::iter::from_fn(|| words.take()));
                self.flags.extend(flags.map(|flag| (flag.text.into_owned(), flag.span)));
                Ok(())
            }
        }
    }

    fn read_jdk(&mut self, mut words: Words) -> Parsed<()> {
        let jdk = match words.eat("1.8") {
            true => Jdk::V8,
            false => Jdk::ALL[words.one_of(&["8", "17", "21", "25"])?],
        };
        words.finish()?;
        if let Some((_, line)) = self.jdk.filter(|&(chosen, _)| chosen != jdk) {
            return Err(twice(words.span(), Message::new("scene.twice").with("word", "jdk"), line));
        }
        self.jdk = Some((jdk, words.span().line));
        Ok(())
    }

    fn read_start(&mut self, words: Words) -> Parsed<()> {
        words.finish()?;
        if let Some(line) = self.start_line {
            let message = Message::new("scene.twice").with("word", "start");
            return Err(twice(words.span(), message, line));
        }
        self.start_line = Some(words.span().line);
        Ok(())
    }

    fn read_mark(&mut self, mut words: Words) -> Parsed<()> {
        let name = words.word("scene.wanted.name")?;
        check_length(&name.text, name.span)?;
        words.finish()?;
        if let Some(&line) = self.marks.get(&*name.text) {
            let message = Message::new("scene.mark_twice").with("word", quoted(&name.text));
            return Err(twice(name.span, message, line));
        }
        self.marks.insert(name.text.into_owned(), name.span.line);
        Ok(())
    }

    /// The heap, the remarks on its flags, and the flag that was refused, if one was. Nothing is
    /// allocated above such a flag, so the default heap will do to draw those lines.
    pub fn configure(&self) -> (Config, Vec<Problem>, Option<Problem>) {
        let jdk = self.jdk.map(|(jdk, _)| jdk).unwrap_or_default();
        let words: Vec<&str> = self.flags.iter().map(|(flag, _)| flag.as_str()).collect();
        let problem = |index: usize, message, suggestion| Problem {
            span: self.flags[index].1,
            message,
            suggestion,
        };
        match flags::configure(jdk, &words) {
            Ok(Configured { config, remarks }) => {
                let remarks =
                    remarks.into_iter().map(|r| problem(r.index, r.message, r.suggestion));
                (config, remarks.collect(), None)
            }
            Err(refusal) => {
                let Ok(default) = flags::configure(jdk, &[]) else {
                    unreachable!("no flags, nothing to refuse")
                };
                let suggestion = refusal.suggestion.unwrap_or(Message::new("scene.hint.flag"));
                let refusal = problem(refusal.index, refusal.message, Some(suggestion));
                (default.config, Vec::new(), Some(refusal))
            }
        }
    }
}

fn twice(span: Span, message: Message, earlier_line: u32) -> Box<Problem> {
    Problem::new(span, message, Message::new("scene.hint.already_on").with("line", earlier_line))
}
