//! The bar at the top of the Java tab.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use yew::prelude::*;

use super::examples::{EXAMPLES, Example};
use super::work::SourceFile;
use super::{Change, Command, JavaTab, Props};
use crate::player::{choice, icon, menu, send};

impl JavaTab {
    pub(super) fn header(&self, props: &Props) -> Html {
        let label = self.language.word("examples");
        let face = html! { <>{ icon::draw(icon::BOOK) }<span class="label">{ &label }</span></> };
        html! {
            <header>
                { props.title.clone() }
                { menu::menu("examples", label, face, self.programs()) }
                <button type="button" class="square opener" popovertarget="options" aria-label={self.language.word("options")}>
                    { icon::draw(icon::SLIDERS) }
                </button>
                <div id="options" class="menu" popover="auto">{ self.jdk_choice() }{ props.options.clone() }</div>
            </header>
        }
    }

    /// The examples, and then the programs that they replaced.
    fn programs(&self) -> Html {
        let language = self.language;
        let item = |text, change| {
            menu::item("examples", text, send(&self.commands, Command::Change(change)))
        };
        let example = |example: &'static Example| {
            item(language.word(example.title), Change::Example(example))
        };
        let shelved = |(position, files): (usize, &Vec<SourceFile>)| {
            let lines: usize = files.iter().map(|file| file.text.lines().count()).sum();
            let name = files.first().map_or("", |file| &file.name);
            let entry = Message::new("tab.shelf.entry").with("name", name).with("count", lines);
            item(language.text(&entry), Change::Restore(position))
        };
        html! {
            <>
                { for EXAMPLES.iter().map(example) }
                if !self.work.shelf.is_empty() {
                    <h2>{ language.word("tab.shelf") }</h2>
                    { for self.work.shelf.iter().enumerate().map(shelved) }
                }
            </>
        }
    }

    fn jdk_choice(&self) -> Html {
        let automatic = match self.work.jdk {
            None => self.language.text(&Message::new("tab.jdk").with("jdk", self.jdk)),
            Some(_) => self.language.word("theme.system"),
        };
        let named = Jdk::ALL.map(|jdk| (Some(jdk as u8), format!("JDK {jdk}")));
        let choose = self.commands.reform(|jdk| Command::Change(Change::Jdk(jdk)));
        let options = [(None, automatic)].into_iter().chain(named);
        choice(self.language.word("settings.jdk"), options, &self.work.jdk, choose)
    }
}
