//! The inspector's answers, in words.

use heaplab_heap::message::{Argument, Message};
use heaplab_heap::objects::Header;
use heaplab_timeline::inspect::{Forecast, Inspection, Link, Reprieve, Wait};
use heaplab_timeline::reachability::Reach;

use crate::narration::mixed_crowd;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Size, space, offset and age.
    pub facts: Message,
    pub verdict: Message,
    pub meaning: Message,
    /// One line for each link of the strongest path.
    pub path: Vec<Message>,
    pub retained: Message,
    /// What it waits for, what the collection under way does to it, and what a Minor and a Full GC
    /// would do next.
    pub forecasts: Vec<Message>,
    pub advice: Option<Message>,
}

impl Explanation {
    pub fn of(inspection: &Inspection) -> Explanation {
        let Inspection { header, reach, path, retained, .. } = inspection;
        let (verdict, meaning) = match reach {
            Reach::Strong => ("inspect.strong", "inspect.strong_means"),
            Reach::Soft => ("inspect.soft", "inspect.soft_means"),
            Reach::Weak => ("inspect.weak", "inspect.weak_means"),
            Reach::Finalizable => ("inspect.finalizable", "inspect.finalizable_means"),
            Reach::Phantom => ("inspect.phantom", "inspect.phantom_means"),
            Reach::Garbage => ("inspect.garbage", "inspect.garbage_means"),
        };
        let retains =
            if retained.count == 0 { "inspect.retains_nothing" } else { "inspect.retains" };
        Explanation {
            facts: Message::new("inspect.facts")
                .with("size", words::size(header.size()))
                .with_phrase("space", words::space(header.space))
                .with("offset", words::size(header.address()))
                .with("age", header.age),
            verdict: Message::new(verdict),
            meaning: Message::new(meaning),
            path: path.iter().map(link).collect(),
            retained: Message::new(retains)
                .with_argument(
                    "objects",
                    mixed_crowd(&retained.names, retained.count, retained.references),
                )
                .with("size", words::size(retained.bytes + header.size())),
            forecasts: forecasts(inspection),
            advice: advice(*reach, path),
        }
    }
}

fn link(link: &Link) -> Message {
    let (place, strength, target) = match link {
        Link::Edge { place, strength, target } => (place, *strength, target),
        Link::Omitted(count) => {
            return Message::new("path.omitted").with("count", words::count(*count as u64));
        }
    };
    let target = match target {
        Some(name) => Argument::Object(name.to_string()),
        None => Argument::Phrase(Message::new("who.nameless")),
    };
    let key = match (place, Reach::through(strength)) {
        (_, Reach::Finalizable) => "path.finalizer",
        (Some(_), Reach::Strong) => "path.strong",
        (Some(_), _) => "path.through",
        (None, _) => "path.nameless",
    };
    let place = place.as_ref().map(ToString::to_string).unwrap_or_default();
    let message = Message::new(key).with("place", place).with_argument("object", target);
    message.with_phrase("strength", words::strength(strength))
}

fn forecasts(Inspection { header, wait, under_way, minor, full, .. }: &Inspection) -> Vec<Message> {
    let mut lines = Vec::from_iter(wait.map(|wait| {
        Message::new(match wait {
            Wait::Queued => "forecast.queued",
            Wait::BehindStuck => "forecast.behind_stuck",
            Wait::Stuck => "forecast.stuck",
        })
    }));
    let (mut now, mut keys) = (header, ["forecast.minor", "forecast.full"]);
    if let Some(this) = under_way {
        lines.push(line("forecast.under_way", forecast(this, now), this));
        let Some(then) = &this.survives else { return lines };
        (now, keys) = (then, ["forecast.minor_after", "forecast.full_after"]);
    }
    let mut in_minor = forecast(minor, now);
    if minor.ran_full {
        in_minor = Message::new("forecast.becomes_full").with_phrase("fate", in_minor);
    }
    lines.extend([line(keys[0], in_minor, minor), line(keys[1], forecast(full, now), full)]);
    lines
}

/// A sentence on the fate, and a second on its reason if it is a surprise.
fn line(key: &'static str, fate: Message, forecast: &Forecast) -> Message {
    let what = Message::new(key).with_phrase("fate", fate);
    let why = match forecast.reprieve {
        None => return what,
        Some(Reprieve::InOld) => "forecast.in_old",
        Some(Reprieve::OldHolder { is_dead: true }) => "forecast.dead_holder",
        Some(Reprieve::OldHolder { is_dead: false }) => "forecast.old_holder",
        Some(Reprieve::OldReference) => "forecast.old_reference",
        Some(Reprieve::Finalizing) => "forecast.finalizing",
    };
    Message::new("forecast.because").with_phrase("what", what).with_phrase("why", Message::new(why))
}

fn forecast(forecast: &Forecast, now: &Header) -> Message {
    let Some(then) = forecast.survives else {
        return with_clearing(Message::new("forecast.collected"), forecast);
    };
    let key = match (then.space == now.space, then.space.is_young()) {
        (true, _) if then.address() < now.address() => "forecast.slides",
        (true, _) if then.age > now.age => "forecast.copied",
        // It may have moved already.
        (true, _) if forecast.was_reached => "forecast.survives",
        (true, _) => "forecast.stays",
        (false, true) if then.age > 0 => "forecast.copied",
        (false, _) => "forecast.moves",
    };
    let mut fate =
        Message::new(key).with_phrase("space", words::space(then.space)).with("age", then.age);
    if forecast.joins_f_queue {
        fate = Message::new("forecast.f_queue").with_phrase("fate", fate);
    }
    with_clearing(fate, forecast)
}

fn with_clearing(fate: Message, forecast: &Forecast) -> Message {
    let Some(strength) = forecast.cleared else { return fate };
    let message =
        Message::new("forecast.cleared").with_phrase("strength", words::strength(Some(strength)));
    message.with_phrase("fate", fate)
}

fn advice(reach: Reach, path: &[Link]) -> Option<Message> {
    let key = match reach {
        Reach::Weak | Reach::Phantom => "inspect.to_keep",
        _ => return None,
    };
    let mut weak_links = path.iter().filter_map(|link| match link {
        Link::Edge { place, strength, .. } if Reach::through(*strength) > Reach::Soft => {
            Some(place)
        }
        _ => None,
    });
    let only = weak_links.next().filter(|_| weak_links.next().is_none())?;
    Some(Message::new(key).with("place", only.as_ref()?))
}
