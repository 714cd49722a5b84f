//! The player: graph, strip, sentence and controls. Each part draws what it is given, and reports
//! what was pressed as an [`Action`].

mod choice;
mod driver;
mod graph;
pub mod icon;
mod legend;
pub mod menu;
pub mod prose;
pub mod queues;
mod strip;
mod timeline;
mod toolbar;

use heaplab_picture::geometry::{self, Point};
use heaplab_timeline::reachability::Reach;
use yew::prelude::*;

use crate::lab::{Action, Lab};
pub use choice::choice;
pub use driver::{Driver, Input};
use graph::Graph;

pub type Dispatch = Callback<Action>;

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// It fills a window, and has the wheel to itself.
    Page,
    Projector,
    /// It is as tall as its picture, and leaves scrolling to the article.
    Article {
        readonly: bool,
    },
}

/// A callback that always sends the same message.
pub fn send<E: 'static, M: Clone + 'static>(to: &Callback<M>, message: M) -> Callback<E> {
    to.reform(move |_| message.clone())
}

/// A callback that sends whatever message the event makes, if it makes one.
pub fn relay<E, M: 'static>(
    to: &Callback<M>,
    read: impl Fn(E) -> Option<M> + 'static,
) -> Callback<E> {
    let to = to.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|message| to.emit(message)))
}

/// `banner` lies over the foot of the graph.
pub fn view(lab: &Lab, dispatch: &Dispatch, banner: Html, setting: Setting) -> Html {
    let (view, drawing) = (lab.view(), lab.drawing().cloned());
    let language = view.language;
    let pace = format!("pace-{}", lab.playback().speed.0 + 1);
    let sentence = drawing.as_ref().map(|drawing| {
        let lead = drawing.sentence.lead.as_ref().map(|lead| html! { <b>{ lead }</b> });
        html! { <>{ lead }{ prose::pieces(&drawing.sentence.pieces, dispatch) }</> }
    });
    let is_caption = drawing.as_ref().is_some_and(|drawing| drawing.is_caption);
    let notice = lab.notice().map(|notice| {
        let dismiss = send(dispatch, Action::Notify(None));
        html! {
            <div class="banner">
                <p>{ prose::message(notice, language, dispatch) }</p>
                { icon::button(icon::CLOSE, language.word("close"), dismiss) }
            </div>
        }
    });
    html! {
        <div class={classes!("player", pace, lab.is_seeking().then_some("seeking"))}>
            <section class="box stage" aria-label={language.word("graph")}>
                { toolbar::view(lab, dispatch, setting) }
                <Graph
                    drawing={drawing.clone()}
                    {view}
                    selected={lab.selected().cloned()}
                    {setting}
                    {dispatch}
                >
                    <div role="status">{ notice }</div>
                    { banner }
                </Graph>
                { lab.moment().map(|moment| queues::tray(moment, lab.uses_queues(), language)).unwrap_or_default() }
                { legend::view(view) }
            </section>
            { strip::view(drawing.as_deref(), lab.selected(), dispatch) }
            <section class="box narrator" aria-label={language.word("timeline")}>
                <p
                    class={classes!("sentence", is_caption.then_some("caption"))}
                    aria-live="polite"
                    aria-atomic="true"
                >
                    { sentence }
                </p>
                { timeline::view(lab, dispatch) }
            </section>
        </div>
    }
}

/// The class that gives a verdict its colour.
pub fn reach_class(verdict: Option<Reach>) -> &'static str {
    let classes = ["strong", "soft", "weak", "finalizable", "phantom", "garbage"];
    verdict.map_or("unknown", |reach| classes[reach as usize])
}

/// The value of an ARIA state.
pub fn state(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

pub fn px(value: f32) -> AttrValue {
    geometry::px(value).into()
}

pub fn translate(to: Point) -> AttrValue {
    format!("translate({} {})", px(to.x), px(to.y)).into()
}
