//! Which scene a text stands for.

use std::borrow::Cow;

use heaplab_heap::message::Message;
use heaplab_picture::examples::Example;
use heaplab_scene::{Problem, lone_example};

use crate::diagnostics::suggest;
use crate::java;

#[derive(Clone)]
pub struct Text<'a> {
    /// What messages call it.
    pub name: Cow<'a, str>,
    pub content: &'a str,
}

impl<'a> Text<'a> {
    pub fn new(name: &'a str, content: &'a str) -> Text<'a> {
        Text { name: name.into(), content }
    }

    /// The name is that of the text which asked for it and the example's too, since line numbers
    /// are the example's.
    pub fn of_example(example: Example, name: &str) -> Text<'a> {
        let name = format!("{name} (example {})", example.name());
        Text { name: name.into(), content: example.source() }
    }

    /// The scene to run.
    pub fn scene(&self) -> Result<Text<'a>, Problem> {
        Ok(match scene_of(self.content)? {
            (_, Some(example)) => Text::of_example(example, &self.name),
            (_, None) => self.clone(),
        })
    }
}

/// The text to run in place of this one, and the example that it came from. Java is refused.
pub fn scene_of(text: &str) -> Result<(&str, Option<Example>), Problem> {
    java::refuse(text)?;
    let example = resolve(text)?;
    Ok((example.map_or(text, |example| example.source()), example))
}

/// The built-in example that a text stands for, if `example NAME` is its only statement.
pub fn resolve(text: &str) -> Result<Option<Example>, Problem> {
    let Some((name, span)) = lone_example(text).map_err(|problem| *problem)? else {
        return Ok(None);
    };
    if let Some(example) = Example::all().find(|example| example.name() == name) {
        return Ok(Some(example));
    }
    let suggestion = suggest(&name, &Example::all().map(Example::name).collect::<Vec<_>>());
    let message = Message::new("cli.no_example").with("word", name);
    Err(Problem { span, message, suggestion: Some(suggestion) })
}
