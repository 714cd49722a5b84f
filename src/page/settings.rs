//! The controls for the JDK and the flags. Like every gesture, they write lines of the scene.

use std::rc::Rc;

use heaplab_heap::config::Config;
use heaplab_heap::flags::setting;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_heap::units::Bytes;
use heaplab_picture::{Language, words};
use heaplab_scene::Program;
use heaplab_scene::edit::{Gesture, parse_size};
use yew::prelude::*;

use crate::browser::value_of;
use crate::lab::Action;
use crate::player::{Dispatch, choice, icon, menu, prose, relay, send};

#[derive(Properties)]
pub struct SettingsProps {
    pub program: Rc<Program>,
    /// Repeated in the dialog, which may cover it.
    pub notice: Option<Message>,
    pub language: Language,
    pub dispatch: Dispatch,
}

impl PartialEq for SettingsProps {
    fn eq(&self, other: &SettingsProps) -> bool {
        self.language == other.language
            && self.notice == other.notice
            && self.program.config == other.program.config
            && self.program.flags == other.program.flags
    }
}

#[component]
pub fn Settings(props: &SettingsProps) -> Html {
    let (config, language) = (&props.program.config, props.language);
    let gestures = props.dispatch.reform(Action::Gesture);
    let jdks = Jdk::ALL.map(|jdk| (jdk, format!("JDK {jdk}")));
    let add = relay(&gestures, |event: Event| {
        Some(value_of(&event)).filter(|flag| !flag.trim().is_empty()).map(Gesture::SetFlag)
    });
    let written = props.program.flags.iter().map(|(flag, _)| {
        let label = language.text(&Message::new("settings.remove").with("flag", flag));
        let remove = setting(flag).map(|sets| {
            icon::button(icon::CLOSE, label, send(&gestures, Gesture::RemoveFlag(sets)))
        });
        html! { <li><code>{ flag }</code>{ remove }</li> }
    });
    let form = html! {
        <div class="form">
            { for fields(config).map(|(key, prefix, value)| field(language.word(key), prefix, value, &gestures)) }
            <label>
                <span>{ language.word("settings.other") }</span>
                <input type="text" class="wide" value="" placeholder="-XX:+DisableExplicitGC" spellcheck="false" autocapitalize="off" onchange={add} />
            </label>
            if let Some(notice) = &props.notice {
                <p class="notice">{ prose::message(notice, language, &props.dispatch) }</p>
            }
            <ul class="flags">{ for written }</ul>
        </div>
    };
    let summary = format!(
        "{} · {}:1:1",
        words::size(config.young.max + config.old.max),
        config.survivor_ratio
    );
    html! {
        <>
            { choice(language.word("settings.jdk"), jdks, &config.jdk, gestures.reform(Gesture::SetJdk)) }
            { menu::menu("flags", language.word("settings.flags"), menu::face(summary), form) }
        </>
    }
}

/// Each field's key, its flag up to the value, and the value that is in force.
fn fields(config: &Config) -> [(&'static str, &'static str, String); 6] {
    let size = |bytes: Bytes| bytes.to_string();
    [
        ("settings.max", "-Xmx", size(config.young.max + config.old.max)),
        ("settings.initial", "-Xms", size(config.young.initial + config.old.initial)),
        ("settings.young", "-Xmn", size(config.young.max)),
        ("settings.survivor", "-XX:SurvivorRatio=", config.survivor_ratio.to_string()),
        (
            "settings.tenuring",
            "-XX:MaxTenuringThreshold=",
            config.max_tenuring_threshold.to_string(),
        ),
        (
            "settings.pretenure",
            "-XX:PretenureSizeThreshold=",
            size(config.pretenure_size_threshold),
        ),
    ]
}

/// Emptying a field removes its flag.
fn field(label: String, prefix: &'static str, value: String, gestures: &Callback<Gesture>) -> Html {
    let onchange = relay(gestures, move |event: Event| match value_of(&event).trim() {
        "" => setting(&format!("{prefix}1")).map(Gesture::RemoveFlag),
        typed => {
            let value = parse_size(typed).map_or_else(|| typed.to_owned(), |size| size.to_string());
            Some(Gesture::SetFlag(format!("{prefix}{value}")))
        }
    });
    html! {
        <label>
            <span>{ label }<code>{ prefix.trim_end_matches('=') }</code></span>
            <input type="text" {value} spellcheck="false" autocapitalize="off" {onchange} />
        </label>
    }
}
