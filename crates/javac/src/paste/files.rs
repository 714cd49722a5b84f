//! Several files that were pasted one after another, as books print them.

use std::ops::Range;

use super::lines;

/// Each part is parsed with all before it blanked, so their number must be small.
const MAX_FILES: usize = 20;

/// A new file starts at a `package` or an `import` that comes after the end of a class.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let (mut starts, mut has_class) = (vec![0], false);
    for (start, line) in lines(text) {
        if has_class
            && (line.starts_with("package ") || line.starts_with("import "))
            && starts.len() < MAX_FILES
        {
            starts.push(start);
            has_class = false;
        }
        has_class |= line.ends_with('}') && !line.starts_with(['*', '/']);
    }
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}
