//! Which scene a text stands for.

use std::borrow::Cow;

use heaplab_heap::message::{Argument, Message, nearest};
use heaplab_picture::examples::Example;
use heaplab_scene::{Problem, lone_example};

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

    /// The scene to run. An example is named too, since line numbers are then the example's.
    pub fn scene(&self) -> Result<Text<'a>, Problem> {
        Ok(match scene_of(self.content)? {
            (content, Some(example)) => {
                Text { name: format!("{} (example {})", self.name, example.name()).into(), content }
            }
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
    let names = Example::all().map(Example::name);
    let suggestion = match nearest(&name, names.clone()) {
        Some(name) => Message::new("scene.hint.did_you_mean").with("word", name),
        None => {
            let names = names.map(|name| Argument::Text(name.into())).collect();
            Message::new("cli.choices").with_argument("words", Argument::List(names))
        }
    };
    let message = Message::new("cli.no_example").with("word", name);
    Err(Problem { span, message, suggestion: Some(suggestion) })
}
