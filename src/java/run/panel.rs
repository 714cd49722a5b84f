//! The panel at the right: its bar, and the console's fields and news.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use heaplab_heap::flags::java::{Fix, Notice};
use heaplab_heap::message::Message;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::process::Phase;
use super::screen::Screen;
use super::{Action, View};
use crate::browser::{value_of, window};
use crate::java::{Command, Fetch, JavaTab};
use crate::player::{choice, icon, send};

const VIEWS: [(View, &str); 2] = [(View::Classes, "tab.classes"), (View::Console, "run.console")];
const STOP: &str = "M4 4h8v8H4z";

impl JavaTab {
    pub(in crate::java) fn side_panel(&self) -> Html {
        let (language, actions) = (self.language, self.actions());
        let switch = |(view, key)| {
            let current = (view == self.runner.view).then_some("true");
            let onclick = send(&actions, Action::Show(view));
            html! { <button type="button" aria-current={current} {onclick}>{ language.word(key) }</button> }
        };
        let is_alive = matches!(self.runner.phase(), Some(Phase::Running | Phase::Waiting));
        let is_ready = matches!(self.library, Fetch::Ready(_));
        html! {
            <section class="box side">
                <div class="shelf-bar side-bar">
                    <div class="chips" role="group" aria-label={language.word("run.views")}>{ for VIEWS.map(switch) }</div>
                    <button type="button" disabled={!is_alive} onclick={send(&actions, Action::Stop)}>
                        { icon::draw(STOP) }{ language.word("run.stop") }
                    </button>
                    <button type="button" class="primary" disabled={!is_ready} onclick={send(&actions, Action::Start)}
                        title={language.word("run.start.hint")} aria-keyshortcuts="Control+Enter Meta+Enter">
                        { icon::draw(icon::PLAY) }{ language.word("run.start") }
                    </button>
                    <Shortcut pressed={send(&actions, Action::Start)} />
                </div>
                { match self.runner.view {
                    View::Classes => self.class_panel(),
                    View::Console => self.console(),
                } }
            </section>
        }
    }

    fn actions(&self) -> Callback<Action> {
        self.commands.reform(Command::Run)
    }

    fn console(&self) -> Html {
        let (language, runner) = (self.language, &self.runner);
        let is_changed = runner.process.is_some() && runner.source != self.work.fingerprint();
        let news = runner.phase().map(|phase| match phase {
            Phase::Running => Message::new("run.running"),
            Phase::Waiting => Message::new("run.waiting"),
            Phase::Refused => Message::new("run.refused"),
            Phase::Ended(how) => how,
        });
        html! {
            <section class="console" aria-label={language.word("run.console")}>
                { self.launch_fields() }
                <ul class="notices" aria-label={language.word("run.notices")} aria-live="polite">{ self.flag_notices() }</ul>
                { runner.obstacle.as_ref().map(|why| self.bulletin(true, why, Html::default())) }
                if let Some(process) = runner.process.clone() {
                    <Screen {process} {language} is_writing={is_changed} />
                } else {
                    <p class="vacant muted">{ language.word("run.vacant") }</p>
                }
                <p class="ending" role="status">
                    { news.map(|news| self.say(&news)) }
                    if is_changed { { " " }<span class="muted">{ language.word("run.changed") }</span> }
                </p>
            </section>
        }
    }

    fn launch_fields(&self) -> Html {
        let (language, setup, actions) = (self.language, &self.runner.setup, self.actions());
        let (line, entries) = (setup.line(), &setup.offer.entries);
        let oninput = actions.reform(|event: InputEvent| Action::SetFlags(value_of(&event)));

        let mut sets: Vec<_> = (setup.sets().into_iter().zip(&setup.offer.sets))
            .map(|(line, set)| match &set.method {
                Some(method) => (line.clone(), format!("{method}: {line}")),
                None => (line.clone(), line),
            })
            .collect();
        // Flags of the reader's own leave a way back to those of the comments.
        if sets.iter().all(|(set, _)| *set != line) {
            sets.insert(0, (line.clone(), language.word("run.sets.other")));
        }
        let chosen = entries.iter().position(|entry| Some(entry) == setup.entry()).unwrap_or(0);
        let names = entries.iter().map(ToString::to_string).enumerate();
        html! {
            <div class="launch">
                <label>
                    { language.word("run.flags") }
                    <input type="text" value={line.clone()} spellcheck="false" autocapitalize="off" autocomplete="off" {oninput} />
                </label>
                if sets.len() > 1 {
                    { choice(language.word("run.sets"), sets, &line, actions.reform(Action::SetFlags)) }
                }
                if entries.len() > 1 || entries.iter().any(|entry| !entry.is_main()) {
                    { choice(language.word("run.entry"), names, &chosen, actions.reform(Action::Enter)) }
                }
            </div>
        }
    }

    fn flag_notices(&self) -> Html {
        match self.runner.setup.configure(self.jdk) {
            Ok(configured) => {
                configured.remarks.iter().map(|it| self.flag_notice(it, false)).collect()
            }
            Err(refusal) => self.flag_notice(&refusal, true),
        }
    }

    fn flag_notice(&self, notice: &Notice, is_refusal: bool) -> Html {
        let flag = self.runner.setup.flags().into_iter().nth(notice.index);
        // Without its flag, a refused line may start.
        let fix = notice.fix.clone().or(is_refusal.then_some(Fix::Drop));
        let button = fix.zip(flag).map(|(fix, flag)| {
            let label = match &fix {
                Fix::Replace(better) => Message::new("run.fix.replace").with("flag", better),
                Fix::Drop => Message::new("run.fix.drop").with("flag", flag),
            };
            let onclick = send(&self.actions(), Action::Fix(notice.index, fix));
            html! { <button type="button" {onclick}>{ self.language.text(&label) }</button> }
        });
        html! {
            <li class={classes!("bulletin", is_refusal.then_some("bad"))}>
                <p>{ self.say(&notice.message) }{ " " }{ notice.suggestion.as_ref().map(|it| self.say(it)) }</p>
                { button }
            </li>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ShortcutProps {
    pressed: Callback<()>,
}

/// Hears Ctrl+Enter on its way down, before the editor can make a new line of it.
#[component]
fn Shortcut(props: &ShortcutProps) -> Html {
    use_effect_with(props.pressed.clone(), |pressed| {
        let pressed = pressed.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
                if (key.ctrl_key() || key.meta_key()) && key.key() == "Enter" && !key.is_composing()
                {
                    event.prevent_default();
                    event.stop_propagation();
                    if !key.repeat() {
                        pressed.emit(());
                    }
                }
            });
        move || drop(listener)
    });
    Html::default()
}
