//! The half at the left: the files, their text, and what is wrong with it.

mod editor;
mod highlight;
mod still;

use std::ops::Range;

use heaplab_heap::message::Message;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::compiling::Finding;
use super::explorer::Pane;
use super::work::SourceFile;
use super::{Change, Command, Fetch, JavaTab};
use crate::browser::{files, value_of};
use crate::player::{icon, menu, relay, send};
use editor::Editor;
use still::Still;

#[derive(Clone, Debug, PartialEq)]
pub struct Caret {
    /// A file's id.
    pub file: u32,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A selection, in UTF-16 units.
    Units(Range<u32>),
    /// A point of the window, over text that is scrolled so far.
    Point { scroll: (i32, i32), x: i32, y: i32 },
}

impl Caret {
    pub fn start_of(file: u32) -> Caret {
        Caret { file, place: Place::Units(0..0) }
    }
}

/// The source lines to light, and whether to scroll to them.
#[derive(Clone, PartialEq)]
struct Lighting {
    lines: Vec<u16>,
    reveals: bool,
}

impl JavaTab {
    pub(super) fn source_panel(&self) -> Html {
        let (language, commands) = (self.language, &self.commands);
        let SourceFile { id: file, name, text, .. } = self.work.file().clone();
        let label = language.text(&Message::new("tab.source.of").with("file", name));
        let lighting = Lighting {
            lines: self.explorer.lit.lines.iter().copied().filter(|_| self.is_tied()).collect(),
            reveals: self.explorer.quiet != Some(Pane::Source),
        };
        let findings = self.findings.clone();
        html! {
            <section class="box source" aria-label={language.word("tab.source")}>
                { self.file_bar() }
                { self.source_bulletins() }
                <div class="text" onmouseleave={send(commands, Command::Hover(Pane::Source, None))}>
                    if self.editor == Fetch::Ready(()) {
                        <Editor {file} {text} {label} {lighting} {findings} caret={self.caret.clone()} {language} {commands} />
                    } else {
                        <Still key={file} {file} {text} {label} {lighting} {findings} {commands} />
                    }
                </div>
                <ul class="findings" aria-label={language.word("tab.findings")} aria-live="polite">
                    { for self.findings.iter().map(|finding| self.finding(finding)) }
                </ul>
            </section>
        }
    }

    fn file_bar(&self) -> Html {
        let (language, commands) = (self.language, &self.commands);
        let tab = |(position, file): (usize, &SourceFile)| {
            let is_broken = self.findings.iter().any(|it| it.is_error && it.file == file.id);
            let current = (position == self.work.current).then_some("true");
            let onclick = send(commands, Command::ShowFile(position));
            html! {
                <button type="button" class={is_broken.then_some("danger")} aria-current={current} {onclick}>
                    { &file.name }
                </button>
            }
        };
        let add = send(commands, Command::Change(Change::AddFile));
        html! {
            <div class="shelf-bar">
                <div class="chips">{ for self.work.files.iter().enumerate().map(tab) }</div>
                if self.editor != Fetch::Ready(()) {
                    { self.button("tab.edit", Command::Write(Caret::start_of(self.work.file().id))) }
                }
                { icon::button(icon::PLUS, language.word("tab.files.add"), add) }
                { menu::menu("files", language.word("tab.files"), menu::face(language.word("tab.files")), self.file_menu()) }
            </div>
        }
    }

    fn file_menu(&self) -> Html {
        let (language, commands, file) = (self.language, &self.commands, self.work.file().clone());
        let item = |key, onclick| menu::item("files", language.word(key), onclick);
        let rename =
            commands.reform(|event: Event| Command::Change(Change::Rename(value_of(&event))));
        let open = relay(commands, |event: Event| {
            close_menu(&event);
            files::picked(&event).map(Command::Open)
        });
        let name = file.name.clone();
        let save = Callback::from(move |_| drop(files::save(&file.name, file.text.as_bytes())));
        html! {
            <>
                <label class="rename">
                    { language.word("tab.files.name") }
                    <input type="text" value={name} spellcheck="false" autocapitalize="off" onchange={rename} />
                </label>
                { item("tab.files.save", save) }
                { item("tab.files.remove", send(commands, Command::Change(Change::RemoveFile))) }
                <label class="button item">
                    { language.word("tab.files.open") }
                    <input type="file" multiple=true onchange={open} />
                </label>
                { item("tab.files.new", send(commands, Command::Change(Change::Afresh))) }
            </>
        }
    }

    fn source_bulletins(&self) -> Html {
        let bad = |key, action| self.bulletin(true, &Message::new(key), action);
        let notice = |notice: &Message| {
            let is_shelved = notice.key == "tab.shelved";
            let undo =
                is_shelved.then(|| self.button("tab.undo", Command::Change(Change::Restore(0))));
            let close = icon::button(
                icon::CLOSE,
                self.language.word("close"),
                send(&self.commands, Command::Dismiss),
            );
            self.bulletin(!is_shelved, notice, html! { <>{ undo }{ close }</> })
        };
        let write = Command::Write(Caret::start_of(self.work.file().id));
        html! {
            <>
                { self.notice.as_ref().map(notice) }
                { self.refusal.as_ref().map(|why| self.bulletin(true, why, self.button("tab.retry", Command::Compile))) }
                if !self.is_kept { { bad("tab.unkept", Html::default()) } }
                if self.editor == Fetch::Failed { { bad("tab.no_editor", self.button("tab.retry", write)) } }
            </>
        }
    }

    fn finding(&self, finding: &Finding) -> Html {
        let &Finding { is_error, file, line, column, ref units, ref problem } = finding;
        let name = self.work.position(file).map_or("", |position| &self.work.files[position].name);
        let caret = Caret { file, place: Place::Units(units.clone()) };
        html! {
            <li class={if is_error { "mistake" } else { "remark" }}>
                <button type="button" onclick={send(&self.commands, Command::Write(caret))}>
                    <b>{ format!("{name}:{line}:{column} ") }</b>
                    if !is_error { { self.language.word("tab.note") }{ " " } }
                    { self.say(&problem.message) }
                    <span class="fix">{ self.say(&problem.fix) }</span>
                </button>
            </li>
        }
    }
}

/// Closes the menu that an event came from.
fn close_menu(event: &Event) -> Option<()> {
    let menu = event.target_dyn_into::<HtmlElement>()?.closest("[popover]").ok()??;
    menu.unchecked_into::<HtmlElement>().hide_popover().ok()
}
