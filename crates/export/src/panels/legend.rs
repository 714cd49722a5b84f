//! What the colours and marks mean.

use heaplab_picture::{View, words};
use heaplab_timeline::reachability::Reach;

use super::row::{Look, Row};

pub fn of(view: &View) -> Row {
    let language = view.language;
    let verdicts =
        Reach::ALL.map(|reach| (Look::Verdict(Some(reach)), language.text(&words::reach(reach))));
    let unknown = view.predict.then(|| (Look::Verdict(None), language.word("legend.unknown")));
    let reached = (Look::Reached, language.word("legend.reached"));
    Row::of(verdicts.into_iter().chain(unknown).chain([reached]), view)
}
