//! The graph's layers, back to front, and the controls that lie over them.

use heaplab_heap::message::Message;
use heaplab_picture::graph::{Arrow, Card, Metrics};
use heaplab_picture::{Language, words};
use heaplab_scene::edit::Gesture;
use yew::html::Scope;
use yew::prelude::*;

use super::arrow::{ArrowButton, ArrowLine, ArrowProps};
use super::card::CardView;
use super::roots::Roots;
use super::target::Hit;
use super::{Graph, GraphProps, Input, Mode, arrow_menu, target};
use crate::lab::{Drawing, Shown};
use crate::player::{Setting, icon, px, relay, send, translate};

const ZOOM_STEP: f32 = 1.25;
/// Below this scale the small print is left out.
const DISTANT: f32 = 0.55;

impl Graph {
    pub(super) fn scenery(&self, context: &Context<Graph>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (drawing, language) = (props.drawing.as_deref(), props.view.language);
        let class = classes!(
            "graph",
            self.pointers.is_moving().then_some("dragging"),
            (self.camera.scale < DISTANT).then_some("distant"),
            drawing.is_some_and(|drawing| self.is_fitted(drawing)).then_some("fitted"),
        );
        // A component may hear of an event only after it is over, so defaults are prevented here.
        let inputs = link.callback(|input| input);
        let onkeydown = inputs.reform(|event: KeyboardEvent| {
            let hit = Hit::of(&event);
            if matches!(event.key().as_str(), " " | "Enter") && hit.id.is_some() {
                event.prevent_default();
            }
            Input::Key(event, hit)
        });
        let is_in_article = matches!(props.setting, Setting::Article { .. });
        let onwheel = relay(&inputs, move |event: WheelEvent| {
            (!is_in_article || event.ctrl_key() || event.meta_key()).then(|| {
                event.prevent_default();
                Input::Wheel(event)
            })
        });
        let press =
            inputs.reform(|event: PointerEvent| Input::Down(event.clone(), Hit::of(&event)));
        let click = inputs.reform(|event: MouseEvent| Input::Click(event.clone(), Hit::of(&event)));
        let control = |path, key, input: fn() -> Input| {
            icon::button(path, language.word(key), link.callback(move |_| input()))
        };
        html! {
            <div {class} ref={&self.frame} tabindex="-1" {onkeydown}>
                <svg
                    class="canvas"
                    height={px(self.article_height)}
                    onpointerdown={press}
                    onpointermove={link.callback(Input::Move)}
                    onpointerup={link.callback(Input::Up)}
                    onpointercancel={link.callback(Input::Up)}
                    onclick={click}
                    onfocusin={inputs.reform(|event: FocusEvent| Input::Focus(Hit::of(&event)))}
                    {onwheel}
                >
                    <g>{ for drawing.map(|drawing| self.picture(drawing, props)) }</g>
                    // Yew pairs children from the last, so one that came and went would have all
                    // before it rebuilt. An empty one holds its place.
                    { drawing.and_then(|drawing| self.open_menu(drawing, link)).unwrap_or_default() }
                </svg>
                <div class="banners">
                    { self.prompt(language, link).unwrap_or_default() }
                    { drawing.and_then(omissions).unwrap_or_default() }
                    { props.children.clone() }
                </div>
                <div class="zoom">
                    { control(icon::PLUS, "graph.zoom_in", || Input::Zoom(ZOOM_STEP)) }
                    { control(icon::MINUS, "graph.zoom_out", || Input::Zoom(1.0 / ZOOM_STEP)) }
                    { control(icon::FIT, "graph.fit", || Input::Fit) }
                </div>
            </div>
        }
    }

    fn picture(&self, drawing: &Drawing, props: &GraphProps) -> Html {
        let (language, target_size) = (drawing.view.language, Metrics::of(&drawing.view).target);
        let (source, loose_end) = match &self.mode {
            Mode::Connecting(source, loose_end) => (Some(source), *loose_end),
            _ => (None, None),
        };
        let aimed_at = loose_end.and_then(|at| target::card_at(at, target::SLACK, drawing));
        let aimed_at = aimed_at.as_ref().map(|card| &card.key);
        let card = |shown: &Shown<Card>| {
            let is_selected = aimed_at.or(props.selected.as_ref()) == Some(&shown.part.key);
            let is_source = source.is_some_and(|source| source.id == target::handle_id(&shown.key));
            let (key, shown) = (shown.key.clone(), shown.clone());
            html! { <CardView {key} {shown} {language} {target_size} {is_selected} {is_source} /> }
        };
        let arrow = |shown: &Shown<Arrow>| ArrowProps {
            shown: shown.clone(),
            target_size,
            is_open: matches!(&self.mode, Mode::Menu(key) if **key == *shown.key),
        };
        let rubber_band = source.zip(loose_end).map(|(source, end)| {
            html! { <path class="rubber-band" d={format!("M{}L{end}", source.at)} /> }
        });
        let (offset, scale) = (translate(self.camera.offset), self.camera.scale * 1000.0);
        let transform = format!("{offset} scale({}e-3)", scale.round() as u32);
        let source = source.map(|source| source.id.clone());
        html! {
            <g key={drawing.edition} class="camera" {transform}>
                <Roots panel={drawing.panel.clone()} {language} {target_size} {source} />
                <g aria-hidden="true">
                    for shown in &drawing.arrows { <ArrowLine key={shown.key.clone()} ..arrow(shown) /> }
                </g>
                <g>{ for drawing.cards.iter().map(card) }</g>
                <g class="knobs">
                    for shown in &drawing.arrows { <ArrowButton key={shown.key.clone()} ..arrow(shown) /> }
                </g>
                { rubber_band.unwrap_or_default() }
            </g>
        }
    }

    fn open_menu(&self, drawing: &Drawing, link: &Scope<Graph>) -> Option<Html> {
        let Mode::Menu(key) = &self.mode else { return None };
        let arrow = target::present(&drawing.arrows, key)?;
        let (at, choose) =
            (self.camera.to_screen(arrow.button.center()), link.callback(Input::Choose));
        Some(arrow_menu::view(&arrow, at, self.screen, drawing.view.language, &self.menu, &choose))
    }

    /// After the first of the two taps that make an arrow.
    fn prompt(&self, language: Language, link: &Scope<Graph>) -> Option<Html> {
        let Mode::Connecting(source, None) = &self.mode else { return None };
        let create = Gesture::Connect { from: source.anchor.clone(), to: None };
        Some(html! {
            <div class="banner">
                <p role="alert">{ language.word("graph.choose_target") }</p>
                <button type="button" onclick={send(&link.callback(Input::Choose), create)}>
                    { language.word("graph.new_object") }
                </button>
                { icon::button(icon::CLOSE, language.word("cancel"), link.callback(|_| Input::Cancel)) }
            </div>
        })
    }
}

fn omissions(drawing: &Drawing) -> Option<Html> {
    let count = words::count(drawing.omitted_arrows as u64);
    let text = drawing.view.language.text(&Message::new("graph.omitted").with("count", count));
    (drawing.omitted_arrows > 0).then(|| html! { <div class="banner"><p>{ text }</p></div> })
}
