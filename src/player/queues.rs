//! The F-Queue and the reference queues.

use heaplab_heap::message::Message;
use heaplab_picture::{Language, queues, words};
use heaplab_scene::edit::Gesture;
use heaplab_timeline::Moment;
use heaplab_timeline::moment::{QueueView, Who};
use yew::prelude::*;

use super::{Dispatch, reach_class, send};
use crate::lab::Action;

/// One line below the graph. A scene that ever needs it has it throughout, so that nothing jumps.
pub fn tray(moment: &Moment, (finalizes, has_queues): (bool, bool), language: Language) -> Html {
    if !finalizes && !has_queues {
        return html! {};
    }
    html! {
        <div class="tray" role="group" tabindex="0" aria-label={language.word("queues")}>
            if finalizes { { f_queue(moment, language, html! {}) } }
            { for moment.queues.iter().map(|queue| queue_row(queue, language, html! {})) }
        </div>
    }
}

/// Every queue, with the button that takes from it.
pub fn list(moment: &Moment, language: Language, dispatch: &Dispatch) -> Html {
    let button = |key, gesture, queue: &QueueView| {
        let onclick = send(dispatch, Action::Gesture(gesture));
        html! {
            if queue.length > 0 { <button type="button" {onclick}>{ language.word(key) }</button> }
        }
    };
    let run = button("tool.finalizer", Gesture::RunFinalizer, &moment.f_queue);
    let row = |queue: &QueueView| {
        queue_row(queue, language, button("queue.poll", Gesture::Poll(queue.name.clone()), queue))
    };
    html! { <>{ f_queue(moment, language, run) }{ for moment.queues.iter().map(row) }</> }
}

fn f_queue(moment: &Moment, language: Language, button: Html) -> Html {
    let stuck = moment.blocked.as_ref().map(|name| Message::new("queue.stuck").with("name", name));
    let stuck = stuck.map(|stuck| html! { <span class="muted">{ language.text(&stuck) }</span> });
    let after = html! { <>{ stuck }{ button }</> };
    row(language.word("card.f_queue"), &moment.f_queue, language, after)
}

fn queue_row(queue: &QueueView, language: Language, button: Html) -> Html {
    let title = language.text(&Message::new("queue.title").with("name", &queue.name));
    row(title, queue, language, button)
}

fn row(title: String, queue: &QueueView, language: Language, after: Html) -> Html {
    let entry = |who: &Who| {
        let (text, reach) = queues::entry(who, language);
        let class = classes!("chip", reach_class(Some(reach)));
        html! { <span key={who.header.birth} {class}>{ text }</span> }
    };
    let rest = (queue.length - queue.entries.len()) as u64;
    html! {
        <div class="queue">
            <b>{ title }</b>
            <span class="entries">{ for queue.entries.iter().map(entry) }</span>
            if queue.length == 0 { <span class="muted">{ language.word("queue.empty") }</span> }
            if rest > 0 { <span class="muted">{ "+" }{ words::count(rest) }</span> }
            { after }
        </div>
    }
}
