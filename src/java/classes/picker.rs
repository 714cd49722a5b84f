//! Picks a class: from a row of them, or by name when there are many.

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_listing::jar::Class;
use heaplab_listing::simple_name;
use heaplab_picture::Language;
use heaplab_picture::words::count;
use yew::prelude::*;

use crate::browser::value_of;
use crate::java::Command;
use crate::player::{menu, send};

const MAX_CHIPS: usize = 8;
const MAX_MATCHES: usize = 100;

/// Compared by address, since a jar is large.
#[derive(Clone)]
pub struct Classes(pub Rc<Vec<Class>>);

impl PartialEq for Classes {
    fn eq(&self, other: &Classes) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub classes: Classes,
    pub chosen: usize,
    pub language: Language,
    pub commands: Callback<Command>,
}

#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let (classes, language, query) = (&props.classes.0, props.language, use_state(String::new));
    let choose = |position| send(&props.commands, Command::Choose(position));
    if classes.len() <= MAX_CHIPS {
        let chip = |(position, class): (usize, &Class)| {
            let current = (position == props.chosen).then_some("true");
            html! {
                <button type="button" aria-current={current} title={class.name.clone()} onclick={choose(position)}>
                    { simple_name(&class.name) }
                </button>
            }
        };
        return html! { <div class="chips">{ for classes.iter().enumerate().map(chip) }</div> };
    }

    let wanted = query.trim().to_lowercase().replace('.', "/");
    let mut matches =
        classes.iter().enumerate().filter(|(_, it)| it.name.to_lowercase().contains(&wanted));
    let item = |(position, class): (usize, &Class)| {
        menu::item("classes", class.name.replace('/', "."), choose(position))
    };
    let items: Html = matches.by_ref().take(MAX_MATCHES).map(item).collect();
    let more = matches.count() as u64;
    let (find, setter) = (language.word("tab.classes.find"), query.setter());
    let oninput = move |event: InputEvent| setter.set(value_of(&event));
    let content = html! {
        <>
            <input type="text" value={(*query).clone()} aria-label={find.clone()} placeholder={find} autofocus=true spellcheck="false" autocapitalize="off" {oninput} />
            { items }
            if more > 0 { <p class="muted">{ language.text(&Message::new("tab.classes.more").with("count", count(more))) }</p> }
        </>
    };
    let label =
        language.text(&Message::new("tab.classes.pick").with("count", count(classes.len() as u64)));
    let face = menu::face(simple_name(&classes[props.chosen].name).into());
    html! { <div class="chips many">{ menu::menu("classes", label.clone(), face, content) }<span class="muted">{ label }</span></div> }
}
