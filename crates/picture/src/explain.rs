//! The inspector's answers, in words.

use heaplab_heap::message::{Argument, Message};
use heaplab_heap::objects::Header;
use heaplab_timeline::inspect::{Forecast, Inspection, Link};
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
    /// What the next Minor GC and the next Full GC would do to it.
    pub forecasts: Vec<Message>,
    pub advice: Option<Message>,
}

impl Explanation {
    pub fn of(inspection: &Inspection) -> Explanation {
        let Inspection { header, reach, path, retained, minor, full } = inspection;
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
            forecasts: forecasts(minor, full, header),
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

fn forecasts(minor: &Forecast, full: &Forecast, now: &Header) -> Vec<Message> {
    let line = |key, fate| Message::new(key).with_phrase("fate", fate);
    if minor.dies_sooner {
        return vec![line("forecast.under_way", forecast(minor, now))];
    }
    let in_minor = match minor.ran_full {
        true => line("forecast.becomes_full", forecast(minor, now)),
        false => forecast(minor, now),
    };
    vec![line("forecast.minor", in_minor), line("forecast.full", forecast(full, now))]
}

fn forecast(forecast: &Forecast, now: &Header) -> Message {
    let Some(then) = forecast.survives else {
        return with_clearing(Message::new("forecast.collected"), forecast);
    };
    let key = match (then.space == now.space, then.space.is_young()) {
        (true, _) if then.address() < now.address() => "forecast.slides",
        (true, _) if then.age > now.age => "forecast.copied",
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
