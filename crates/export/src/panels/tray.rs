//! Below the graph: the queues that the scene has a use for, and what the graph leaves out.

use heaplab_heap::message::Message;
use heaplab_picture::{Language, View, queues, words};
use heaplab_timeline::Moment;
use heaplab_timeline::moment::QueueView;

use super::row::{Look, Row};

pub fn of(moment: &Moment, view: &View) -> Row {
    let (language, mut items) = (view.language, Vec::new());
    if moment.graph.omitted_edges > 0 {
        let count = words::count(moment.graph.omitted_edges as u64);
        items.push(note(Message::new("graph.omitted").with("count", count), language));
    }
    if queues::finalizes(moment) {
        items.extend(queue(language.word("card.f_queue"), &moment.f_queue, language));
        let stuck = |name| note(Message::new("queue.stuck").with("name", name), language);
        items.extend(moment.blocked.as_ref().map(stuck));
    }
    for one in &moment.queues {
        let title = language.text(&Message::new("queue.title").with("name", &one.name));
        items.extend(queue(title, one, language));
    }
    Row::of(items, view)
}

fn queue(title: String, queue: &QueueView, language: Language) -> Vec<(Look, String)> {
    let entries = queue.entries.iter().map(|who| queues::entry(who, language));
    let mut items = vec![(Look::Title, title)];
    items.extend(entries.map(|(name, reach)| (Look::Chip(reach), name)));
    match (queue.length - queue.entries.len()) as u64 {
        _ if queue.length == 0 => items.push(note(Message::new("queue.empty"), language)),
        0 => {}
        rest => items.push((Look::Note, format!("+{}", words::count(rest)))),
    }
    items
}

fn note(message: Message, language: Language) -> (Look, String) {
    (Look::Note, language.text(&message))
}
