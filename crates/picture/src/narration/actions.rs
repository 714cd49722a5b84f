//! Sentences for what the program does.

use heaplab_heap::message::{Argument, Message};
use heaplab_heap::report::Usage;
use heaplab_heap::serial::Placement;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::machine::{Action, FinalizeEnding, Origin, Slot};
use heaplab_timeline::moment::Story;
use heaplab_timeline::reachability::Reach;

use super::{about, crowd};
use crate::words::{self, size, sizes};

/// The lead, and the sentence.
pub(super) fn one(action: Action, story: &Story, predict: bool) -> (Option<Message>, Message) {
    let main = match action {
        Action::Created { placement, .. } => birth("step.created", placement, story),
        Action::Stored { origin, .. } => store(origin, story),
        Action::Littered { count, size: each } => littered(count, each, story),
        Action::Filled { count, size: each, .. } => {
            about("step.filled", story).with("count", words::count(count)).with("size", size(each))
        }
        Action::OutOfMemory { wanted } => out_of_memory(wanted, story),
        Action::Called => Message::new("step.called").with("frame", &story.frame),
        Action::Returned => Message::new("step.returned").with("frame", &story.frame),
        Action::Polled { reference: Some(_), .. } => about("step.polled", story),
        Action::Polled { reference: None, .. } => about("step.polled_nothing", story),
        Action::Finalized { ending, .. } => match ending {
            FinalizeEnding::Returned => about("step.finalized", story),
            FinalizeEnding::Resurrected(_) => about("step.resurrected", story),
            FinalizeEnding::Blocked => about("step.blocks", story),
        },
        Action::FinalizerIdle if story.finalizer_is_stuck => Message::new("step.finalizer_stuck"),
        Action::FinalizerIdle => Message::new("step.finalizer_idle"),
        Action::GcIgnored => Message::new("step.gc_ignored"),
        Action::Began(_) | Action::Busy | Action::Linked | Action::Settled | Action::Said => {
            return (None, many(1, action, story));
        }
    };
    let lead = match action {
        Action::OutOfMemory { .. } => Some("lead.out_of_memory"),
        Action::Finalized { ending: FinalizeEnding::Resurrected(_), .. } => {
            Some("lead.resurrection")
        }
        Action::Finalized { .. } | Action::FinalizerIdle => Some("lead.finalizer"),
        _ => None,
    };
    let aside = if predict { None } else { conjuring(story).or_else(|| loss(story)) };
    let sentence = match aside.or_else(|| dirty_card(action, story)) {
        Some(aside) => Message::new("step.with_aside").with_phrase("aside", aside),
        None => Message::new("step.alone"),
    };
    (lead.map(Message::new), sentence.with_phrase("main", main))
}

pub(super) fn many(count: u64, last: Action, story: &Story) -> Message {
    let key = match (last, story.step.position.within) {
        // In a loop, other statements may be among those counted.
        (Action::Finalized { .. }, None) => "step.many_finalized",
        _ => "step.many",
    };
    let many = Message::new(key).with("count", words::count(count));
    match last {
        Action::Finalized { ending: FinalizeEnding::Blocked, .. } => {
            Message::new("step.many_then_blocks").with_phrase("many", many)
        }
        _ => many,
    }
}

fn littered(count: u64, each: Bytes, story: &Story) -> Message {
    let (usage, threshold) = (story.usage, story.config.pretenure_size_threshold);
    let skips_eden = each > usage.eden.capacity || (threshold > Bytes::ZERO && each >= threshold);
    let (space, occupancy) =
        if skips_eden { (SpaceId::Old, usage.old) } else { (SpaceId::Eden, usage.eden) };
    (Message::new("step.littered").with("count", words::count(count)))
        .with("size", size(each))
        .with_phrase("space", words::space(space))
        .with("used", size(occupancy.used))
        .with("capacity", size(occupancy.capacity))
}

fn out_of_memory(wanted: Bytes, story: &Story) -> Message {
    let Usage { eden, old, .. } = story.usage;
    let (key, eden, old) = if wanted > eden.capacity.max(story.config.old.max) {
        ("step.too_large", eden.capacity, story.config.old.max)
    } else {
        ("step.out_of_memory", eden.free(), old.free())
    };
    let [wanted, larger] = sizes(wanted, eden.max(old));
    let [eden, old] = if eden > old { [larger, size(old)] } else { [size(eden), larger] };
    Message::new(key).with("wanted", wanted).with("eden", eden).with("old", old)
}

fn store(origin: Origin, story: &Story) -> Message {
    let strength = story.reference.as_ref().and_then(|reference| reference.header.strength);
    let message = match (origin, strength) {
        (Origin::New(placement), _) => birth("step.stored_new", placement, story),
        (_, Some(_)) if story.subject.is_none() => {
            return about("step.stored_empty", story)
                .with_phrase("strength", words::strength(strength));
        }
        (Origin::Get, None) if story.subject.is_some() => about("step.got", story),
        (Origin::Get, None) => about("step.got_null", story),
        (Origin::Null, None) => about("step.cut", story),
        _ => about("step.stored", story),
    };
    let how = match (strength, &story.queue) {
        (None, _) => Message::new("how.strongly"),
        (Some(_), None) => Message::new("how.through"),
        (Some(_), Some(queue)) => Message::new("how.through_queued").with("queue", queue),
    };
    message.with_phrase("how", how.with_phrase("strength", words::strength(strength)))
}

fn birth(key: &'static str, placement: Placement, story: &Story) -> Message {
    let bytes = story.subject.as_ref().map(|who| who.header.size()).unwrap_or_default();
    let [compared, eden] = sizes(bytes, story.usage.eden.capacity);
    let bytes = if placement == Placement::LargerThanEden { compared } else { size(bytes) };
    let place = match placement {
        Placement::Eden => Message::new("born.eden"),
        Placement::Pretenured => Message::new("born.pretenured")
            .with("threshold", size(story.config.pretenure_size_threshold)),
        Placement::LargerThanEden => Message::new("born.large").with("eden", eden),
        Placement::EdenFull => about("born.eden_full", story),
    };
    about(key, story).with_phrase("born", place).with("size", bytes)
}

fn conjuring(story: &Story) -> Option<Message> {
    let name = Argument::Object(story.conjured.as_ref()?.to_string());
    Some(Message::new("aside.conjured").with_argument("object", name))
}

fn loss(story: &Story) -> Option<Message> {
    let loss = story.loss.as_ref()?;
    let key = match loss.reach {
        Reach::Strong => return None,
        Reach::Soft => "aside.soft",
        Reach::Weak => "aside.weak",
        Reach::Finalizable => "aside.finalizable",
        Reach::Phantom => "aside.phantom",
        Reach::Garbage => "aside.garbage",
    };
    Some(
        Message::new(key)
            .with_argument("objects", crowd(&loss.names, loss.count))
            .with("count", loss.count),
    )
}

fn dirty_card(action: Action, story: &Story) -> Option<Message> {
    let Action::Stored { slot: Slot::Field { .. }, .. } = action else { return None };
    let stored = story.reference.as_ref().or(story.subject.as_ref())?;
    let crosses = story.holder_space == Some(SpaceId::Old) && stored.header.space.is_young();
    crosses.then(|| Message::new("aside.dirty_card"))
}
