//! What is written on a card.

use heaplab_heap::message::Message;
use heaplab_heap::space::SpaceId;
use heaplab_timeline::Moment;
use heaplab_timeline::moment::{Node, NodeKey};
use heaplab_timeline::reachability::Reach;

use super::is_in_focus;
use crate::geometry::{Point, Rect, point};
use crate::text::{self, BOLD, SMALL};
use crate::{View, words};

const PADDING: f32 = 7.0;
/// The room that the mark of its reachability takes.
const MARK: f32 = 15.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub key: NodeKey,
    pub frame: Rect,
    pub title: String,
    pub title_size: f32,
    pub details: Vec<String>,
    /// `None` while Predict mode hides it.
    pub verdict: Option<Reach>,
    /// The verdict as a word, if there is room for it beside its mark.
    pub verdict_word: Option<String>,
    /// On its lower edge: that it has a finalizer, or waits in the F-Queue.
    pub tag: Option<(String, Rect)>,
    pub in_f_queue: bool,
    pub is_reached: bool,
    pub in_focus: bool,
    /// For those who cannot see it.
    pub description: String,
}

impl Card {
    pub const PADDING: f32 = PADDING;

    pub(super) fn of(node: &Node, frame: Rect, moment: &Moment, view: &View) -> Card {
        let language = view.language;
        let (name, facts) = words_for(node, view);
        let room = frame.width - 2.0 * PADDING;
        let sizes: &[f32] = if view.is_compact() { &[13.0] } else { &[15.0, 13.0] };
        let fits = |&size: &f32| text::width(&name, size * BOLD) <= room - MARK;
        let title_size = sizes.iter().copied().find(fits).unwrap_or(SMALL);
        let title = text::fit(&name, title_size * BOLD, room - MARK + 2.0);

        let verdict = view.verdict(node.reach, node.is_reached, moment.step());
        let word = verdict.map(|reach| language.text(&words::reach(reach)));
        let spare = room - MARK - text::width(&title, title_size * BOLD) - 3.0;
        let lines =
            if view.is_compact() { vec![&facts[..1], &facts[1..]] } else { vec![&facts[..]] };
        let line = |facts: &[String]| {
            text::first_fit(&[" · ", "·"].map(|dot| facts.join(dot)), room + 3.0)
        };

        let tag = node.has_finalizer.then(|| {
            language.word(if node.in_f_queue { "card.f_queue" } else { "card.finalizer" })
        });
        let tag_box = |text: &String| {
            Rect::at(
                point(frame.x + 5.0, frame.bottom() - 6.0),
                text::width(text, SMALL) + 8.0,
                16.0,
            )
        };
        let description = [&name].into_iter().chain(&word).chain(&facts).chain(&tag);
        Card {
            key: node.key.clone(),
            frame,
            title,
            title_size,
            details: lines.into_iter().map(line).collect(),
            verdict,
            description: description.cloned().collect::<Vec<_>>().join(", "),
            verdict_word: word
                .filter(|word| !view.is_compact() && text::width(word, SMALL) <= spare),
            tag: tag.map(|text| (text.clone(), tag_box(&text))),
            in_f_queue: node.in_f_queue,
            is_reached: node.is_reached,
            in_focus: matches!(&node.key, NodeKey::Object(name) if is_in_focus(name, &moment.story)),
        }
    }

    /// The title's baseline. This and the next two are measured from the card's own corner.
    pub fn title_line(&self) -> f32 {
        if self.details.len() > 1 { 17.0 } else { 21.0 }
    }

    pub fn detail_line(&self, index: usize) -> f32 {
        self.frame.height - 11.0 - (self.details.len() - 1 - index) as f32 * 14.5
    }

    pub fn mark_corner(&self) -> Point {
        point(self.frame.width - 18.5, self.title_line() - 11.5)
    }

    /// With the marks on its corners, its tag and its ring.
    pub fn extent(&self) -> Rect {
        let ringed = self.frame.grown(8.0);
        self.tag.as_ref().map_or(ringed, |&(_, tag)| ringed.union(tag))
    }
}

/// The title, and the facts below it.
fn words_for(node: &Node, view: &View) -> (String, Vec<String>) {
    let (language, header) = (view.language, node.header);
    let mut facts = vec![words::size(node.bytes)];
    match &node.key {
        NodeKey::Object(name) => {
            facts.push(language.text(&words::space(header.space)));
            if matches!(header.space, SpaceId::S0 | SpaceId::S1) {
                facts.push(language.text(&Message::new("card.age").with("age", header.age)));
            }
            (name.to_string(), facts)
        }
        NodeKey::Fold { family, .. } => {
            let count = format!("{} ×", words::count(node.count));
            let family =
                family.as_deref().map_or_else(|| language.word("card.nameless"), str::to_owned);
            facts.insert(0, family);
            (count, facts)
        }
    }
}
