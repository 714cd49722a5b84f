//! The Share dialog: a tab for each form in which a scene can leave the page.

mod copy;
mod export;
mod picture;
mod qr;
mod snippets;

use std::rc::Rc;

use heaplab_export::Theme;
use heaplab_picture::Language;
use heaplab_picture::graph::Layout;
use heaplab_picture::link::Link;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::{address, document, window};
use crate::lab::Lab;
use crate::player::{icon, state};
use copy::Copyable;
use picture::Picture;
use qr::QrCode;

/// Longer links are cut by some chat programs and mail clients.
const LONG: usize = 8000;

/// The scene as it was when the dialog opened. It may play on behind the dialog.
pub struct Shared {
    link: Link,
    /// The address that opens `link`.
    address: AttrValue,
    step: usize,
    layout: Layout,
    language: Language,
    theme: Theme,
}

impl Shared {
    /// `theme` is the reader's choice, if there is one.
    pub fn of(lab: &Lab, theme: Option<&str>) -> Shared {
        let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        let is_dark = theme.map_or(system.is_some_and(|dark| dark.matches()), |it| it == "dark");
        let link = lab.link();
        Shared {
            address: address::of(Some(&link)).into(),
            link,
            step: lab.step(),
            layout: lab.layout().clone(),
            language: lab.view().language,
            theme: if is_dark { Theme::Dark } else { Theme::Light },
        }
    }

    fn title(&self) -> String {
        let title = snippets::title(&self.link.text);
        title.map_or_else(|| self.language.word("share.title"), str::to_owned)
    }
}

/// It never changes, so its address tells it from others more cheaply than its contents do.
impl PartialEq for Shared {
    fn eq(&self, other: &Shared) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub shared: Option<Rc<Shared>>,
    pub language: Language,
}

/// Its contents exist only while it is open, so closing it ends any work on a picture.
#[component]
pub fn Share(props: &ShareProps) -> Html {
    let is_open = use_state_eq(|| false);
    let shared = props.shared.clone().filter(|_| *is_open);
    let ontoggle = move |event: Event| {
        let dialog = event.target_dyn_into::<Element>();
        is_open.set(dialog.is_some_and(|dialog| dialog.matches(":popover-open") == Ok(true)));
    };
    html! {
        <div id="share" class="menu" popover="auto" role="dialog" aria-label={props.language.word("share")} {ontoggle}>
            if let Some(shared) = shared { <Tabs {shared} /> }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Link,
    Markdown,
    Html,
    Iframe,
    Picture,
    QrCode,
}

impl Tab {
    const ALL: [Tab; 6] =
        [Tab::Link, Tab::Markdown, Tab::Html, Tab::Iframe, Tab::Picture, Tab::QrCode];

    /// Its name in the catalogues, and its button's id.
    fn key(self) -> &'static str {
        ["share.link", "share.markdown", "share.html", "share.iframe", "share.picture", "share.qr"]
            [self as usize]
    }

    /// The tab that a key leads to from this one.
    fn after(self, key: &str) -> Option<Tab> {
        let count = Tab::ALL.len();
        let index = match key {
            "ArrowRight" => self as usize + 1,
            "ArrowLeft" => self as usize + count - 1,
            "Home" => 0,
            "End" => count - 1,
            _ => return None,
        };
        Some(Tab::ALL[index % count])
    }
}

#[derive(PartialEq, Properties)]
pub struct TabProps {
    shared: Rc<Shared>,
}

#[component]
fn Tabs(TabProps { shared }: &TabProps) -> Html {
    let (chosen, language) = (use_state_eq(|| Tab::Link), shared.language);
    let button = |tab: Tab| {
        let (is_chosen, clicked, pressed) = (tab == *chosen, chosen.setter(), chosen.setter());
        let onkeydown = move |event: KeyboardEvent| {
            let Some(next) = tab.after(&event.key()) else { return };
            event.prevent_default();
            pressed.set(next);
            if let Some(button) = document().get_element_by_id(next.key()) {
                let _ = button.unchecked_into::<HtmlElement>().focus();
            }
        };
        html! {
            <button
                type="button"
                role="tab"
                id={tab.key()}
                aria-selected={state(is_chosen)}
                tabindex={if is_chosen { "0" } else { "-1" }}
                onclick={move |_| clicked.set(tab)}
                {onkeydown}
            >
                { language.word(tab.key()) }
            </button>
        }
    };
    let host = window().location().hostname().unwrap_or_default();
    html! {
        <>
            <div class="share-bar">
                <div role="tablist" aria-label={language.word("share")}>{ for Tab::ALL.map(button) }</div>
                <button type="button" class="square" popovertarget="share" popovertargetaction="hide" aria-label={language.word("close")}>
                    { icon::draw(icon::CLOSE) }
                </button>
            </div>
            <div role="tabpanel" aria-labelledby={chosen.key()}>
                { panel(*chosen, shared) }
            </div>
            if matches!(&*host, "localhost" | "127.0.0.1" | "[::1]") {
                <p class="muted share-local">{ language.word("share.local") }</p>
            }
        </>
    }
}

fn panel(tab: Tab, shared: &Rc<Shared>) -> Html {
    let (language, link) = (shared.language, &shared.link);
    let package = &address::of_package();
    let field = |label: &'static str, text: AttrValue, rows: u32| {
        html! { <Copyable key={label} {label} {text} {rows} {language} /> }
    };
    let (note, fields) = match tab {
        Tab::Link => (
            if shared.address.len() > LONG { "share.long" } else { "share.note" },
            vec![field("share.link", shared.address.clone(), 3)],
        ),
        Tab::Markdown => (
            "share.markdown_where",
            vec![
                field("share.block", snippets::fenced_block(link).into(), 9),
                field("share.script", snippets::script(package).into(), 2),
            ],
        ),
        Tab::Html => (
            "share.html_where",
            vec![field("share.html_code", snippets::html(package, link).into(), 11)],
        ),
        Tab::Iframe => {
            let iframe = snippets::iframe(package, link, &shared.title());
            ("share.iframe_where", vec![field("share.iframe_code", iframe.into(), 6)])
        }
        Tab::Picture => return html! { <Picture shared={shared.clone()} /> },
        Tab::QrCode => return html! { <QrCode shared={shared.clone()} /> },
    };
    html! { <><p>{ language.word(note) }</p>{ for fields }</> }
}
