//! The panel at the left: the scene's text, its files, and what is wrong with it.

use heaplab_picture::link::Link;
use yew::prelude::*;

use super::{Command, Page, Panel};
use crate::browser::files;
use crate::lab::{Action, Finding};
use crate::panels::editor::Editor;
use crate::panels::findings;
use crate::player::{icon, relay, send};

impl Page {
    pub(super) fn scene_panel(&self, findings: &[Finding]) -> Html {
        let (lab, language) = (self.lab(), self.language());
        let blank = Link { predict: lab.view().predict, ..Link::default() };
        let open =
            relay(&self.commands, |event: Event| files::picked(&event).map(Command::OpenFiles));
        let (name, text) = (self.file_name.clone(), lab.text().clone());
        let save = move |_| drop(files::save(&name, text.as_bytes()));
        html! {
            <section class="panel box scene" aria-label={language.word("scene")}>
                <div class="bar">
                    <h2>{ language.word("scene") }</h2>
                    <button type="button" onclick={send(&self.dispatch, Action::Open(blank))}>{ language.word("file.new") }</button>
                    <label class="button">{ language.word("file.open") }<input type="file" onchange={open} /></label>
                    <button type="button" onclick={save}>{ language.word("file.save") }</button>
                    { icon::button(icon::CLOSE, language.word("close"), send(&self.commands, Command::Show(Panel::Scene, false))) }
                </div>
                <Editor
                    text={lab.text().clone()}
                    current={lab.line()}
                    findings={findings.to_vec()}
                    {language}
                    dispatch={&self.dispatch}
                />
                { findings::list(findings, language, &self.dispatch) }
            </section>
        }
    }
}
