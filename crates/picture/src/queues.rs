//! What is shown of the F-Queue and the reference queues.

use heaplab_timeline::Moment;
use heaplab_timeline::moment::Who;
use heaplab_timeline::reachability::Reach;

use crate::{Language, words};

/// Whether the scene has a use for the F-Queue.
pub fn finalizes(moment: &Moment) -> bool {
    moment.f_queue.length > 0
        || moment.blocked.is_some()
        || moment.graph.nodes.iter().any(|node| node.has_finalizer)
}

/// What an entry is called, and the verdict whose colour it takes.
pub fn entry(who: &Who, language: Language) -> (String, Reach) {
    let strength = who.header.strength;
    let text = match (&who.name, &who.place) {
        (Some(name), _) => name.to_string(),
        (None, Some(place)) => place.to_string(),
        (None, None) => language.text(&words::strength(strength)),
    };
    (text, strength.map_or(Reach::Finalizable, |_| Reach::through(strength)))
}
