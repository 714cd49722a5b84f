//! Tells Java from a scene.

use heaplab_heap::message::Message;
use heaplab_scene::{Problem, Program, Span, lines};

/// How a Java file starts, and no scene does.
#[rustfmt::skip]
const OPENINGS: &[&str] = &[
    "package ", "import ", "public ", "final ", "abstract ", "sealed ", "class ", "interface ",
    "enum ", "record ", "void ", "static void ", "/*", "@",
];

/// Bare statements count too, if they are sound Java and no sound scene.
pub fn is_java(text: &str) -> bool {
    let is_fragment = || {
        // To Java, a scene's `local a = b;` declares a variable.
        let parsed = heaplab_javac::parse(text);
        parsed.problems.is_empty()
            && !parsed.tree.items.is_empty()
            && !lines(text).any(|line| line.trim_start().starts_with("local "))
            && Program::parse(text).mistake.is_some()
    };
    refuse(text).is_err() || text.contains([';', '{']) && is_fragment()
}

/// Where only a scene will do, Java gets a plain refusal and not a mistake on its first line.
pub fn refuse(text: &str) -> Result<(), Problem> {
    for (number, line) in (1..).zip(lines(text)) {
        let code = line.trim();
        let is_java = match code.strip_prefix("//") {
            Some(comment) if comment.split_whitespace().next() == Some("heaplab") => true,
            None if !code.is_empty() => {
                OPENINGS.iter().any(|opening| code.starts_with(opening)) && text.contains('{')
            }
            _ => continue,
        };
        if !is_java {
            break;
        }
        let column = line.chars().take_while(|c| c.is_whitespace()).count() as u32 + 1;
        let span = Span { line: number, column, length: code.chars().count() as u32 };
        return Err(Problem { span, message: Message::new("cli.java"), suggestion: None });
    }
    Ok(())
}
