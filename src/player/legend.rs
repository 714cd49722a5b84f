//! What the colours and marks mean.

use heaplab_picture::{View, words};
use heaplab_timeline::reachability::Reach;
use yew::prelude::*;

use super::{icon, reach_class};

pub fn view(View { language, predict, .. }: View) -> Html {
    let verdicts = Reach::ALL.map(Some).into_iter().chain(predict.then_some(None));
    let entry = |verdict: Option<Reach>| {
        let word = verdict.map(|reach| language.text(&words::reach(reach)));
        html! {
            <li class={reach_class(verdict)}>
                { icon::draw(icon::mark(verdict)) }
                { word.unwrap_or_else(|| language.word("legend.unknown")) }
            </li>
        }
    };
    html! {
        <ul class="legend" aria-label={language.word("legend")}>
            { for verdicts.map(entry) }
            <li class="round reached">
                { icon::draw(icon::FLAG) }{ language.word("legend.reached") }
            </li>
            <li class="round">{ icon::draw(icon::ARROW) }{ language.word("legend.handle") }</li>
        </ul>
    }
}
