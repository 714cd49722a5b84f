//! One sentence for each step: what happened and why, with the real numbers.

mod actions;
pub mod caption;
mod collection;

use heaplab_heap::message::{Argument, Message};
use heaplab_heap::objects::Strength;
use heaplab_timeline::machine::{Name, Place};
use heaplab_timeline::moment::{Story, Who};
use heaplab_timeline::step::{Happening, ReferenceCounts};

use crate::Language;
use crate::words::{self, Piece};

const NAMES_LISTED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// A word or two in front, such as the phase. An author's caption has none.
    pub lead: Option<String>,
    pub pieces: Vec<Piece>,
}

impl Sentence {
    /// With `predict`, it gives no verdict away that marking has not reached.
    pub fn of(story: &Story, language: Language, predict: bool) -> Sentence {
        if let Some(caption) = &story.caption {
            return Sentence { lead: None, pieces: caption::pieces(caption) };
        }
        let (lead, message) = match story.step.happening {
            Happening::Start => (None, start(story)),
            Happening::Action(action) => actions::one(action, story, predict),
            Happening::Actions { count, last } => (None, actions::many(count, last, story)),
            Happening::Event(event) => collection::event(event, story),
            Happening::Batch(stage) => (None, collection::batch(stage, story)),
        };
        let phase = story.step.phase;
        let round = story.step.position.within.map(|outer| {
            let [round, rounds] = [outer.round, outer.rounds].map(|n| words::count(n.into()));
            Message::new("lead.round").with("round", round).with("rounds", rounds)
        });
        let lead = lead.or(phase.is_collection().then(|| words::phase(phase))).or(round);
        let lead = lead.map(|lead| language.text(&Message::new("lead").with_phrase("lead", lead)));
        Sentence { lead, pieces: language.sentence(&message).into_iter().map(close_up).collect() }
    }

    pub fn text(&self) -> String {
        self.lead.iter().map(String::as_str).chain(self.pieces.iter().map(Piece::text)).collect()
    }
}

/// Chinese sets a space around a Latin word only, but a template cannot know which fills a hole.
fn close_up(piece: Piece) -> Piece {
    let Piece::Text(text) = piece else { return piece };
    let mut closed = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_between =
            closed.ends_with(is_chinese) && characters.peek().copied().is_some_and(is_chinese);
        if character != ' ' || !is_between {
            closed.push(character);
        }
    }
    Piece::Text(closed)
}

/// Or of another script that is written without spaces, from the CJK radicals up.
fn is_chinese(character: char) -> bool {
    character >= '\u{2e80}'
}

fn start(story: &Story) -> Message {
    let usage = story.usage;
    (Message::new("step.start").with("eden", words::size(usage.eden.capacity)))
        .with("survivor", words::size(usage.from.capacity))
        .with("old", words::size(usage.old.capacity))
}

/// An object by its name, or a Reference object by where it is kept.
pub fn mention(who: Option<&Who>) -> Argument {
    let Some(who) = who else { return Argument::Phrase(Message::new("who.null")) };
    Argument::Phrase(match (&who.name, who.header.strength, &who.place) {
        (Some(name), ..) => return Argument::Object(name.to_string()),
        (None, None, _) => Message::new("who.nameless"),
        (None, Some(Strength::Final), _) => Message::new("who.finalizer"),
        (None, strength, None) => {
            Message::new("who.reference").with_phrase("strength", words::strength(strength))
        }
        (None, strength, Some(place)) => Message::new("who.reference_in")
            .with_phrase("strength", words::strength(strength))
            .with("place", place),
    })
}

/// `count` objects, of which these have a name: "A, B and 3 others".
pub fn crowd(names: &[Name], count: u64) -> Argument {
    mixed_crowd(names, count, ReferenceCounts::default())
}

/// As [`crowd`], but it says which are Reference objects, since the reader never wrote `new` for
/// those: "A and 1 WeakReference object".
pub fn mixed_crowd(names: &[Name], count: u64, references: ReferenceCounts) -> Argument {
    let listed = &names[..names.len().min(NAMES_LISTED)];
    let mut items: Vec<_> = listed.iter().map(|name| Argument::Object(name.to_string())).collect();
    let rest = count - references.total() - listed.len() as u64;
    if rest > 0 {
        let key = if names.len() > listed.len() { "who.others" } else { "who.unnamed" };
        items.push(Argument::Phrase(Message::new(key).with("count", words::count(rest))));
    }
    items.extend(references.iter().map(|(strength, count)| {
        let of_class = |class| Message::new("who.references").with("class", class);
        let kind = match strength {
            Strength::Soft => of_class("SoftReference"),
            Strength::Weak => of_class("WeakReference"),
            Strength::Final => Message::new("who.finalizers"),
            Strength::Phantom => of_class("PhantomReference"),
        };
        Argument::Phrase(kind.with("count", words::count(count)))
    }));
    Argument::List(items)
}

/// A message with the holes that most sentences share already filled.
fn about(key: &'static str, story: &Story) -> Message {
    let subject = story.subject.as_ref();
    let mut message = Message::new(key)
        .with_argument("object", mention(subject))
        .with_argument("reference", mention(story.reference.as_ref()))
        .with("place", story.place.as_ref().map(Place::to_string).unwrap_or_default())
        .with("queue", story.queue.as_deref().unwrap_or_default());
    if let Some(Who { header, .. }) = subject {
        message = message.with_phrase("space", words::space(header.space)).with("age", header.age);
    }
    message
}
