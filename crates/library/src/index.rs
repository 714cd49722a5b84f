//! What real JDKs have and the library lacks.
//!
//! The lines are sorted. A class's name alone means that the class is lacking. Otherwise its
//! lacking members follow: `field`, `method/2`, or `method/1+` for one or more arguments.

use std::ops::Range;

/// Where a learner most likely means a name to be. Other `java` packages follow, then the rest.
const LIKELY_PACKAGES: [&str; 6] =
    ["java/lang", "java/util", "java/io", "java/lang/reflect", "java/lang/ref", "java/sql"];

pub(crate) struct Index {
    text: String,
    lines: Vec<Range<usize>>,
}

impl Index {
    pub fn new(text: &str) -> Self {
        let mut start = 0;
        let line = |(end, _)| std::mem::replace(&mut start, end + 1)..end;
        Self { text: text.to_owned(), lines: text.match_indices('\n').map(line).collect() }
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.contains(' '))
    }

    pub fn has_class(&self, name: &str) -> bool {
        self.members(name) == Some("")
    }

    pub fn has_member(&self, class: &str, name: &str, arguments: Option<usize>) -> bool {
        let fits = |member: &str| match (member.split_once('/'), arguments) {
            (None, None) => !member.is_empty() && member == name,
            (Some((method, arity)), Some(given)) if method == name => {
                let fixed = arity.trim_end_matches('+').parse::<usize>();
                fixed.is_ok_and(|fixed| given == fixed || given > fixed && arity.ends_with('+'))
            }
            _ => false,
        };
        self.members(class).is_some_and(|members| members.split(' ').any(fits))
    }

    fn members(&self, class: &str) -> Option<&str> {
        let split = |range: &Range<usize>| {
            let line = &self.text[range.clone()];
            line.split_once(' ').unwrap_or((line, ""))
        };
        let found = self.lines.binary_search_by_key(&class, |range| split(range).0).ok()?;
        Some(split(&self.lines[found]).1)
    }
}

/// The top-level class among these that a learner most likely means by a simple name.
pub(crate) fn likeliest<'a>(
    classes: impl Iterator<Item = &'a str>,
    simple_name: &str,
) -> Option<&'a str> {
    let ranked = classes.filter_map(|class| {
        let package = class.strip_suffix(simple_name)?.strip_suffix('/')?;
        let place = LIKELY_PACKAGES.iter().position(|&likely| likely == package);
        Some((place.unwrap_or(usize::MAX), !package.starts_with("java/"), class))
    });
    ranked.min().map(|(.., class)| class).filter(|class| !class.contains('$'))
}
