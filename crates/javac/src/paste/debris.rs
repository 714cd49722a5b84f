//! What comes along when code is copied from a web page.

use std::ops::Range;

use super::lines;
use crate::Problem;

/// The words on a code block's buttons, in lower case.
const BUTTONS: [&str; 10] = [
    "复制代码",
    "複製程式碼",
    "複製代碼",
    "复制",
    "java复制代码",
    "copy",
    "copy code",
    "view code",
    "java",
    "运行",
];
/// How the notices start that sites add after what is copied.
const FOOTERS: [&str; 5] = ["————", "版权声明", "作者：", "著作权归", "原文链接"];
const ENTITIES: [(&str, &str); 5] =
    [("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("&quot;", "\""), ("&nbsp;", " ")];

/// In order: line numbers, Markdown's fences, buttons' labels and a footer.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let all: Vec<_> = lines(text).map(|(start, line)| (start, line, number(line))).collect();
    let last_code = all.iter().rposition(|it| it.1.ends_with([';', '}'])).unwrap_or(all.len());
    let is_next = |index: usize| {
        all.get(index)
            .and_then(|it| it.2)
            .zip(all.get(index + 1).and_then(|it| it.2))
            .is_some_and(|(a, b)| b.0 == a.0 + 1)
    };
    // A table of numbers in the code may count up too, but no statement starts with a number.
    let is_numbered = all.get(last_code).is_some_and(|it| it.2.is_some())
        && (last_code.checked_sub(1).is_some_and(is_next) || is_next(last_code));
    let mut found = Vec::new();
    for (index, &(start, line, number)) in all.iter().enumerate() {
        let is_counted = is_next(index) || index.checked_sub(1).is_some_and(is_next);
        match number {
            _ if index > last_code && FOOTERS.iter().any(|it| line.starts_with(it)) => {
                found.push(start..text.len());
                break;
            }
            _ if line.starts_with("```") || BUTTONS.contains(&&*line.to_lowercase()) => {
                found.push(start..start + line.len())
            }
            Some((_, length)) if is_numbered || (is_counted && length == line.len()) => {
                found.push(start..start + length)
            }
            _ => {}
        }
    }
    found
}

/// The number that a line starts with, and its length with any full stop or colon after it.
fn number(line: &str) -> Option<(u64, usize)> {
    let digits = line.len() - line.trim_start_matches(|it: char| it.is_ascii_digit()).len();
    let value: u32 = line[..digits].parse().ok()?;
    Some((value.into(), digits + usize::from(line[digits..].starts_with(['.', ':', '|']))))
}

/// An escape of HTML on the line of a problem. It is not mended, since it is longer than what it
/// stands for, and one in a string may be meant.
pub fn html_entity(
    text: &str,
    problems: &[Problem],
) -> Option<(Range<usize>, (&'static str, &'static str))> {
    let place = text.floor_char_boundary(problems.first()?.span.start as usize);
    let start = text[..place].rfind('\n').map_or(0, |it| it + 1);
    let code = text[start..].split(['\n', '"']).next()?.split("//").next()?;
    let found = ENTITIES.iter().filter_map(|&entity| Some((start + code.find(entity.0)?, entity)));
    found.min().map(|(start, entity)| (start..start + entity.0.len(), entity))
}
