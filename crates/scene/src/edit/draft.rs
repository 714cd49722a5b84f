//! A scene's text while it is being changed. Whatever a change does not touch stays as typed.

use std::borrow::Cow;
use std::ops::Range;

use super::Edit;
use crate::parse::lines;
use crate::parse::tokens::{Token, comment_start, is_blank, tokens};

/// Opens a line that a gesture has turned into a comment.
const SET_ASIDE: &str = "#~ ";

/// Lines count from 1.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    lines: Vec<Cow<'a, str>>,
    /// The line that the reader is on, which moves as lines above it come and go.
    shown: u32,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, shown: u32) -> Draft<'a> {
        Draft { lines: lines(text).map(Cow::from).collect(), shown }
    }

    pub fn last_line(&self) -> u32 {
        self.lines.len() as u32
    }

    pub fn words(&self, line: u32) -> impl Iterator<Item = Token<'_>> {
        tokens(&self.lines[line as usize - 1], line)
    }

    /// The lines that open with one of these keywords, also below a mistake.
    pub fn lines_of(&self, keywords: &[&str]) -> Vec<u32> {
        let opens = |&line: &u32| self.words(line).next().is_some_and(|word| word.is_any(keywords));
        (1..=self.last_line()).filter(opens).collect()
    }

    /// How many lines of comment the text begins with. They are its title, and stay on top.
    pub fn heading(&self) -> u32 {
        let is_comment = |line: &&Cow<str>| {
            let (code, comment) = line.split_at(comment_start(line));
            !comment.is_empty() && code.chars().all(is_blank)
        };
        self.lines.iter().take_while(is_comment).count() as u32
    }

    /// Replaces stretches of a line, which must be in order.
    pub fn splice(&mut self, line: u32, changes: &[(Range<usize>, &str)]) {
        let old = &mut self.lines[line as usize - 1];
        let (mut new, mut done) = (String::new(), 0);
        for (bytes, text) in changes {
            new.extend([&old[done..bytes.start], text]);
            done = bytes.end;
        }
        *old = (new + &old[done..]).into();
    }

    pub fn insert(&mut self, after: u32, statement: String) {
        self.lines.insert(after as usize, statement.into());
        self.shown += u32::from(self.shown > after);
    }

    /// Takes the statements off these lines, which must be in order. Their comments stay.
    pub fn erase(&mut self, erased: &[u32]) {
        let (old, shown) = (std::mem::take(&mut self.lines), self.shown);
        for (number, line) in (1..).zip(old) {
            if erased.binary_search(&number).is_err() {
                self.lines.push(line);
            } else if comment_start(&line) < line.len() {
                self.lines.push(line[comment_start(&line)..].to_owned().into());
            } else {
                self.shown -= u32::from(shown >= number);
            }
        }
    }

    pub fn set_aside(&mut self, line: u32) {
        self.splice(line, &[(0..0, SET_ASIDE)]);
    }

    pub fn bring_back(&mut self, line: u32) {
        self.splice(line, &[(0..SET_ASIDE.len(), "")]);
    }

    pub fn lines_set_aside(&self) -> Vec<u32> {
        let numbered = (1..).zip(&self.lines);
        numbered.filter(|(_, line)| line.starts_with(SET_ASIDE)).map(|(number, _)| number).collect()
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }

    pub fn finish(self, line: u32) -> Edit {
        Edit { text: self.text(), line, show: self.shown, out_of_memory: None }
    }
}
