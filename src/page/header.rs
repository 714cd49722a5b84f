//! The bar at the top. On a narrow screen its options fold into a menu.

use heaplab_picture::Language;
use heaplab_picture::examples::Example;
use yew::prelude::*;

use super::settings::Settings;
use super::share::Share;
use super::{Command, Page, Panel};
use crate::lab::Action;
use crate::player::{choice, icon, menu, send, state};

impl Page {
    pub(super) fn header(&self) -> Html {
        let (view, language, commands) = (self.lab().view(), self.language(), &self.commands);
        let face = |path, key| {
            html! { <>{ icon::draw(path) }<span class="label">{ language.word(key) }</span></> }
        };
        let panel = |panel, is_open: bool, face: Html| {
            let onclick = send(commands, Command::Show(panel, !is_open));
            html! { <button type="button" class="tab" aria-pressed={state(is_open)} {onclick}>{ face }</button> }
        };
        let examples = html! { <Examples {language} commands={commands.clone()} /> };
        let predict = send(&self.dispatch, Action::SetPredict(!view.predict));
        let presents = self.preferences.presents;
        html! {
            <header>
                { self.title() }
                { menu::menu("examples", language.word("examples"), face(icon::BOOK, "examples"), examples) }
                { panel(Panel::Scene, self.preferences.shows_scene, face(icon::CODE, "scene")) }
                { panel(Panel::Details, self.preferences.shows_details, face(icon::LENS, "details")) }
                <button type="button" class="square opener" popovertarget="options" aria-label={language.word("options")}>
                    { icon::draw(icon::SLIDERS) }
                </button>
                <div id="options" class="menu" popover="auto">
                    <Settings
                        program={self.lab().program().clone()}
                        notice={self.lab().notice().cloned()}
                        {language}
                        dispatch={&self.dispatch}
                    />
                    <button type="button" aria-pressed={state(view.predict)} title={language.word("predict.hint")} onclick={predict}>
                        { language.word("predict") }
                    </button>
                    <button
                        type="button"
                        aria-pressed={state(presents)}
                        title={language.word("present.hint")}
                        popovertarget="options"
                        popovertargetaction="hide"
                        onclick={send(commands, Command::Present(!presents))}
                    >
                        { language.word("present") }
                    </button>
                    { self.language_choice() }
                    { self.theme_choice() }
                </div>
                <button type="button" class="primary share" popovertarget="share" onclick={send(commands, Command::Share)}>
                    { face(icon::SHARE, "share") }
                </button>
                <Share shared={self.shared.clone()} {language} />
            </header>
        }
    }

    /// The name, and the page's two tabs.
    pub(super) fn title(&self) -> Html {
        let tab = |is_java, key| {
            let current = (is_java == self.shows_java).then_some("page");
            let onclick = send(&self.commands, Command::ShowJava(is_java));
            html! { <button type="button" aria-current={current} {onclick}>{ self.language().word(key) }</button> }
        };
        html! {
            <>
                <h1>{ "Heaplab" }</h1>
                <nav>{ tab(false, "tab.sandbox") }{ tab(true, "tab.java") }</nav>
            </>
        }
    }

    pub(super) fn language_choice(&self) -> Html {
        let (language, choose) = (self.language(), self.commands.reform(Command::SetLanguage));
        let options = Language::ALL.map(|language| (language, language.word("language.name")));
        choice(language.word("language"), options, &language, choose)
    }

    pub(super) fn theme_choice(&self) -> Html {
        let (language, choose) = (self.language(), self.commands.reform(Command::SetTheme));
        let themes =
            [(None, "theme.system"), (Some("light"), "theme.light"), (Some("dark"), "theme.dark")];
        let options = themes.map(|(theme, key)| (theme.map(str::to_owned), language.word(key)));
        choice(language.word("theme"), options, &self.preferences.theme, choose)
    }
}

#[derive(PartialEq, Properties)]
struct ExamplesProps {
    language: Language,
    commands: Callback<Command>,
}

#[component]
fn Examples(props: &ExamplesProps) -> Html {
    let item = |example: Example| {
        let open = send(&props.commands, Command::OpenExample(example));
        menu::item("examples", example.title(props.language), open)
    };
    Example::all().map(item).collect()
}
