//! What comes with code that is copied from a web page. It is sought only in text that does not parse.

use std::ops::Range;

use crate::Span;

const BUTTONS: [&str; 6] = ["复制代码", "复制", "複製程式碼", "複製代碼", "Copy", "Copy code"];
const FOOTERS: [&str; 4] = ["————", "版权声明", "原文链接", "作者："];
const ENTITIES: [(&str, &str); 4] =
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];

/// The text with spaces in place of its debris, so that nothing moves, and where the first was.
pub fn blank(text: &str) -> Option<(String, Span)> {
    let lines: Vec<_> =
        text.split(['\r', '\n']).map(str::trim).filter(|it| !it.is_empty()).collect();
    let pieces = line_numbers(&lines).unwrap_or_else(|| surroundings(&lines));
    let mut bytes = text.as_bytes().to_vec();
    pieces.iter().for_each(|piece| bytes[range(text, piece)].fill(b' '));
    Some((String::from_utf8(bytes).ok()?, span(range(text, pieces.first()?))))
}

/// The text with characters in place of HTML's entities, and where the first was.
pub fn unescape(text: &str) -> Option<(String, Span)> {
    let found = ENTITIES.iter().filter_map(|(it, _)| text.find(it).map(|at| (at, at + it.len())));
    let (start, end) = found.min()?;
    let plain = ENTITIES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    Some((plain, span(start..end)))
}

/// The numbers, if every line starts with the next one.
fn line_numbers<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let first = u64::from(leading_digits(lines.first()?).parse::<u32>().ok()?);
    let number = |(expected, &line): (u64, &&'a str)| {
        let digits = leading_digits(line);
        let has_mark = line[digits.len()..].starts_with(['.', ':', '|']);
        (digits.parse() == Ok(expected)).then(|| &line[..digits.len() + usize::from(has_mark)])
    };
    (first..).zip(lines).map(number).collect()
}

/// The lines before and after the code.
fn surroundings<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_debris = |line: &&&str| {
        line.starts_with("```") || BUTTONS.contains(line) || leading_digits(line) == **line
    };
    let is_code = |line: &&str| line.ends_with([';', '}']);
    let end = lines.iter().rposition(is_code).unwrap_or(0);
    let footer = (end..lines.len()).find(|&at| FOOTERS.iter().any(|it| lines[at].starts_with(it)));
    let (lines, footer) = lines.split_at(footer.unwrap_or(lines.len()));
    let (before, after) =
        (lines.iter().take_while(is_debris), lines.iter().rev().take_while(is_debris).count());
    before.chain(&lines[lines.len() - after..]).chain(footer).copied().collect()
}

fn leading_digits(line: &str) -> &str {
    line.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default()
}

fn range(text: &str, piece: &str) -> Range<usize> {
    let start = piece.as_ptr().addr() - text.as_ptr().addr();
    start..start + piece.len()
}

fn span(range: Range<usize>) -> Span {
    Span { start: range.start as u32, end: range.end as u32 }
}
