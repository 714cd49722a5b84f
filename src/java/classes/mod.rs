//! The half at the right: one class file as bytecode, constant pool and bytes, and a line on
//! whatever is pointed at.

mod lines;
mod list;
mod picker;

use heaplab_heap::message::Message;
use heaplab_listing::{Focus, Row, jar, simple_name};
use heaplab_picture::words::count;
use yew::prelude::*;

use super::explorer::{BYTES_PER_LINE, Explorer, Options, Pane};
use super::{Command, Fetch, JavaTab};
use crate::browser::files;
use crate::player::{menu, send, state};
pub use list::LINE_HEIGHT;
use list::List;
use picker::Picker;

const PANES: [(Pane, &str); 3] =
    [(Pane::Code, "tab.code"), (Pane::Pool, "tab.pool"), (Pane::Bytes, "tab.bytes")];

impl JavaTab {
    pub(super) fn class_panel(&self) -> Html {
        let (language, explorer) = (self.language, &self.explorer);
        let has_class = explorer.class().is_some();
        let vacancy = match self.library {
            Fetch::Unasked | Fetch::Waiting => "tab.fetching",
            _ if self.is_stale() => "tab.classes.blocked",
            _ => "tab.classes.none",
        };
        let is_stale = has_class && self.is_stale();
        html! {
            <section class={classes!("box", "classes", is_stale.then_some("stale"))} aria-label={language.word("tab.classes")}>
                if has_class {
                    <div class="shelf-bar">
                        <Picker classes={picker::Classes(explorer.classes.clone())} chosen={explorer.chosen} {language} commands={&self.commands} />
                        { self.downloads() }
                    </div>
                }
                { self.class_bulletins() }
                if has_class {
                    <div class="switcher">{ for PANES.map(|(pane, key)| self.switch(pane, key)) }</div>
                    <div class="panes">
                        { for PANES.map(|(pane, key)| self.pane(pane, key)) }
                        if is_stale { <p class="staleness" role="status">{ language.word("tab.classes.stale") }</p> }
                    </div>
                    <div class="meaning" role="status" aria-label={language.word("tab.meaning")} tabindex="0">{ self.meaning() }</div>
                } else {
                    <p class="vacant muted">{ language.word(vacancy) }</p>
                }
            </section>
        }
    }

    fn class_bulletins(&self) -> Html {
        let opened = self.opened.as_ref().map(|file| {
            let back = self.button("tab.classes.back", Command::CloseOpened);
            self.bulletin(false, &Message::new("tab.classes.opened").with("file", file), back)
        });
        let fault = self.explorer.listing.faults.first();
        html! {
            <>
                if matches!(self.library, Fetch::Failed) {
                    { self.bulletin(true, &Message::new("tab.no_library"), self.button("tab.retry", Command::FetchLibrary)) }
                }
                { opened }
                { fault.map(|fault| self.bulletin(true, &fault.message, Html::default())) }
            </>
        }
    }

    fn downloads(&self) -> Html {
        let Some(class) = self.explorer.class() else { return Html::default() };
        let (classes, chosen) = (self.explorer.classes.clone(), self.explorer.chosen);
        let (all, name) = (classes.clone(), format!("{}.class", simple_name(&class.name)));
        let save_one = menu::item(
            "download",
            name.clone(),
            Callback::from(move |_| {
                drop(files::save(&name, &classes[chosen].bytes));
            }),
        );
        let save_all = Callback::from(move |_| {
            let name = format!("{}.jar", simple_name(&all[0].name));
            drop(jar::write(&all).map(|jar| files::save(&name, &jar)));
        });
        let items = html! {
            <>
                { save_one }
                if self.opened.is_none() { { menu::item("download", self.language.word("tab.download.jar"), save_all) } }
            </>
        };
        let label = self.language.word("tab.download");
        menu::menu("download", label.clone(), menu::face(label), items)
    }

    fn switch(&self, pane: Pane, key: &str) -> Html {
        let (current, onclick) =
            ((pane == self.pane).then_some("true"), send(&self.commands, Command::ShowPane(pane)));
        html! { <button type="button" aria-current={current} {onclick}>{ self.language.word(key) }</button> }
    }

    fn pane(&self, pane: Pane, key: &str) -> Html {
        let (explorer, label) = (&self.explorer, self.language.word(key));
        let Explorer { listing, code, pool, turn, quiet, .. } = explorer;
        let (class, count, active, draw) = if pane == Pane::Bytes {
            let active = explorer.first_lit_byte().map(|offset| offset / BYTES_PER_LINE);
            ("bytes", listing.bytes.len().div_ceil(BYTES_PER_LINE), active, lines::bytes(explorer))
        } else {
            let (class, entries) =
                if pane == Pane::Pool { ("pool", pool) } else { ("bytecode", code) };
            (
                class,
                entries.len(),
                explorer.first_lit(entries),
                lines::rows(explorer, entries.clone(), self.language),
            )
        };
        let reveal = (*quiet != Some(pane)).then_some(*turn);
        let subject = explorer.class().map(|class| class.name.clone());
        html! {
            <div class={classes!("pane", class, (pane == self.pane).then_some("picked"))}>
                <div class="pane-bar">
                    <h2>{ &label }</h2>
                    if pane == Pane::Code { { self.code_options() } }
                </div>
                <List id={class} {pane} {label} {subject} {count} {active} {reveal} {draw} commands={&self.commands} />
            </div>
        }
    }

    fn code_options(&self) -> Html {
        let options @ Options { explains, shows_attributes } = self.explorer.options;
        let toggle = |[key, hint]: [&str; 2], is_on, flipped| {
            let (title, onclick) =
                (self.language.word(hint), send(&self.commands, Command::SetOptions(flipped)));
            html! { <button type="button" aria-pressed={state(is_on)} {title} {onclick}>{ self.language.word(key) }</button> }
        };
        html! {
            <>
                { toggle(["tab.explain", "tab.explain.hint"], explains, Options { explains: !explains, ..options }) }
                { toggle(["tab.tables", "tab.tables.hint"], shows_attributes, Options { shows_attributes: !shows_attributes, ..options }) }
            </>
        }
    }

    /// What is pointed at, in words, and then in full as the file spells it.
    fn meaning(&self) -> Html {
        let Explorer { listing, lit, .. } = &self.explorer;
        let rows = || lit.chosen.iter().map(|&row| &listing.rows[row]);
        let (mut messages, mut spelling) = (Vec::new(), String::new());
        match (self.explorer.focus(), &lit.item) {
            (None, _) => messages.push(Message::new("tab.hint")),
            (Some(Focus::Line(line)), _) => {
                let key = if lit.chosen.is_empty() { "tab.line.none" } else { "tab.line" };
                let size: usize = rows().map(|row| row.bytes.len()).sum();
                let message = Message::new(key).with("line", line).with("size", count(size as u64));
                messages.push(message.with("count", count(lit.chosen.len() as u64)));
            }
            (Some(Focus::Byte(_)), None) => messages.push(Message::new("listing.raw.unread")),
            (_, Some(item)) => {
                messages.push(item.meaning.clone());
                messages.extend(
                    rows()
                        .filter(|row| row.bytes == item.bytes && !row.label.is_empty())
                        .map(|row| row.meaning.clone()),
                );
                spelling = format!("{:#06x}  {}", item.bytes.start, item.path);
            }
            _ => {
                messages.extend(rows().map(|row| row.meaning.clone()));
                spelling.extend(rows().map(in_full));
            }
        }
        html! {
            <>
                <p>{ for messages.iter().map(|message| html! { <>{ self.say(message) }{ " " }</> }) }</p>
                <code class="muted">{ spelling }</code>
            </>
        }
    }
}

fn in_full(row: &Row) -> String {
    let Row { label, name, operands, comment, .. } = row;
    let operands = if label.is_empty() { "" } else { operands };
    let comment = if comment.is_empty() { String::new() } else { format!("// {comment}") };
    format!("{label} {name} {operands} {comment}")
}
