//! Sentences for what a collector does.

use heaplab_heap::event::{Event, Fate, FullReason, Promotion, Source, Stage, Undiscovered};
use heaplab_heap::message::{Argument, Message};
use heaplab_heap::objects::Strength;
use heaplab_heap::report::{Pause, Usage};
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::moment::Story;
use heaplab_timeline::step::Phase;

use super::{about, mixed_crowd};
use crate::words::{count, size, sizes, space};

/// The lead, if it is not just the phase, and the sentence.
pub(super) fn event(event: Event, story: &Story) -> (Option<Message>, Message) {
    let sentence = match event {
        Event::MinorStarted { wanted, roots, dirty_cards } => {
            let work = tracing("gc.traces_young", roots, dirty_cards);
            return (Some(Message::new("lead.minor")), started(minor_reason(wanted, story), work));
        }
        Event::FullStarted { reason, roots } => {
            return (Some(Message::new("lead.full")), full_started(reason, roots, story));
        }
        Event::Reached { discovered: true, .. } => about("gc.discovered", story),
        Event::Reached { source, fate, .. } => about("gc.reached", story)
            .with_phrase("why", why_reached(source, story))
            .with_phrase("fate", what_became(fate, story)),
        Event::Kept { .. } if story.subject.as_ref().is_some_and(|who| !who.is_reached) => {
            about("gc.kept_old", story)
        }
        Event::Kept { .. } => about("gc.kept", story),
        Event::Cleared { .. } => match story.reference.as_ref().and_then(|who| who.header.strength)
        {
            Some(Strength::Soft) => about("gc.cleared_soft", story),
            Some(Strength::Phantom) => about("gc.cleared_phantom", story),
            _ => about("gc.cleared_weak", story),
        },
        Event::Enqueued { .. } => about("gc.enqueued", story),
        Event::Finalizable { .. } => about("gc.finalizable", story),
        Event::Slid { from, from_address, .. } => slid(from, from_address, story),
        Event::DeadWood { size: gap } => Message::new("gc.dead_wood")
            .with("size", size(gap))
            .with("ratio", story.config.mark_sweep_dead_ratio),
        Event::Swapped => swapped(story),
        Event::Threshold { was, crowd, desired } => {
            let [crowd_size, desired_size] = sizes(crowd, desired);
            let is_crowded =
                crowd > desired && story.threshold < story.config.max_tenuring_threshold;
            let key = if is_crowded { "gc.threshold_crowded" } else { "gc.threshold_relaxed" };
            let message = Message::new(key).with("was", was).with("now", story.threshold);
            return (
                Some(Message::new("lead.threshold")),
                message.with("crowd", crowd_size).with("desired", desired_size),
            );
        }
        Event::Resized { young_was, old_was } => {
            return (Some(Message::new("lead.resize")), resized(young_was, old_was, story));
        }
        Event::PauseEnded => {
            return (Some(Message::new("lead.done")), ended(story.last_pause.as_deref()));
        }
        Event::Finished(_) | Event::Freed { .. } | Event::Passed => {
            return (Some(Message::new("lead.reclaim")), reclaimed(story));
        }
    };
    (None, sentence)
}

pub(super) fn batch(stage: Stage, story: &Story) -> Message {
    let tally = &story.step.tally;
    let key = match stage {
        Stage::Roots | Stage::Trace | Stage::TraceFinalizable if story.step.is_full => {
            "batch.marked"
        }
        Stage::Roots | Stage::Trace | Stage::TraceFinalizable => "batch.copied",
        Stage::ClearSoftAndWeak | Stage::ClearPhantom => "batch.cleared",
        Stage::QueueFinalizers => "batch.finalizable",
        Stage::Enqueue => "batch.enqueued",
        Stage::Reclaim | Stage::Compact => "batch.slid",
    };
    let copied = tally.count - tally.promoted - tally.stranded;
    let fates = [
        ("batch.to_survivor", copied),
        ("batch.to_old", tally.promoted),
        ("batch.stranded", tally.stranded),
    ];
    let fates = fates.into_iter().filter(|&(_, number)| number > 0).map(|(key, number)| {
        Message::new(key).with("count", count(number)).with_phrase("to", space(story.to))
    });
    // These are clauses, which Chinese does not join as it does the nouns of a list.
    let fates = fates.reduce(|first, rest| {
        Message::new("batch.then").with_phrase("first", first).with_phrase("rest", rest)
    });
    fates.into_iter().fold(tallied(key, story), |batch, fates| batch.with_phrase("fates", fates))
}

fn tallied(key: &'static str, story: &Story) -> Message {
    let tally = &story.step.tally;
    Message::new(key)
        .with_argument("objects", mixed_crowd(&story.names, tally.count, tally.references))
        .with("count", count(tally.count))
        .with("size", size(tally.bytes))
}

fn started(why: Message, work: Message) -> Message {
    Message::new("gc.started").with_phrase("why", why).with_phrase("work", work)
}

fn tracing(key: &'static str, roots: usize, dirty_cards: usize) -> Message {
    let starts = [("gc.roots", roots), ("gc.cards", dirty_cards)].into_iter();
    let starts: Vec<_> = (starts.filter(|&(_, number)| number > 0))
        .map(|(key, number)| {
            Argument::Phrase(Message::new(key).with("count", count(number as u64)))
        })
        .collect();
    if starts.is_empty() {
        return Message::new("gc.no_roots");
    }
    Message::new(key).with_argument("roots", Argument::List(starts))
}

fn minor_reason(wanted: Option<Bytes>, story: &Story) -> Message {
    let Some(wanted) = wanted else { return Message::new("gc.minor_asked") };
    let free = story.usage.eden.free();
    let key = if free == Bytes::ZERO { "gc.minor_eden_full" } else { "gc.minor_eden_short" };
    let [wanted, free] = sizes(wanted, free);
    Message::new(key).with("wanted", wanted).with("free", free)
}

fn full_started(reason: FullReason, roots: usize, story: &Story) -> Message {
    let old_free = story.usage.old.free();
    let why = match reason {
        FullReason::SystemGc => Message::new("full.system_gc"),
        FullReason::Pretenured { wanted } => {
            let [wanted, free] = sizes(wanted, old_free);
            Message::new("full.pretenured").with("wanted", wanted).with("free", free)
        }
        FullReason::Metadata { is_last_try: false } => Message::new("launch.full.metadata"),
        FullReason::Metadata { is_last_try: true } => Message::new("launch.full.last_metadata"),
        FullReason::Tight => Message::new("full.tight"),
        FullReason::Refused { old_free, young_used, expected } => {
            let [free, needed] = sizes(old_free, young_used.min(expected));
            Message::new("full.refused").with("free", free).with("needed", needed)
        }
        FullReason::ToSpaceOccupied => {
            Message::new("full.to_occupied").with_phrase("to", space(story.to))
        }
        FullReason::PromotionFailed => Message::new("full.promotion_failed"),
        FullReason::LargerThanEden { wanted } => {
            Message::new("full.large").with("wanted", size(wanted))
        }
        FullReason::OldNearlyFull if old_free == Bytes::ZERO => Message::new("full.old_full"),
        FullReason::OldNearlyFull => {
            Message::new("full.old_nearly_full").with("free", size(old_free))
        }
        FullReason::OldGrew => {
            Message::new("full.old_grew").with("capacity", size(story.usage.old.capacity))
        }
        FullReason::LastResort { wanted } => {
            return Message::new("gc.last_resort").with("wanted", size(wanted));
        }
    };
    started(why, tracing("gc.traces_all", roots, 0))
}

fn why_reached(source: Source, story: &Story) -> Message {
    let key = match (source, &story.place) {
        (Source::Root(_), Some(_)) => "why.root",
        (Source::Root(_), None) => "why.statement",
        (Source::Field { .. }, Some(_)) => "why.field",
        (Source::Card { .. }, Some(_)) => "why.card",
        (Source::FQueue, _) => "why.f_queue",
        (Source::Referent { because: Undiscovered::Soft, .. }, _) => "why.soft",
        (Source::Referent { because: Undiscovered::InOld, .. }, _) => "why.reference_in_old",
        (Source::Referent { because: Undiscovered::JustPromoted, .. }, _) => {
            "why.reference_promoted"
        }
        (Source::Referent { because: Undiscovered::Finalizing, .. }, _) => "why.finalizing",
        (
            Source::Field { .. }
            | Source::Card { .. }
            | Source::Queue(_)
            | Source::Finalizers
            | Source::Class,
            _,
        ) => "why.nameless",
    };
    about(key, story)
}

fn what_became(fate: Fate, story: &Story) -> Message {
    match fate {
        Fate::Marked => Message::new("fate.marked"),
        Fate::Copied { from, .. } => about("fate.copied", story).with_phrase("from", space(from)),
        Fate::Promoted { why: Promotion::OldEnough { threshold }, .. } => {
            about("fate.old_enough", story).with("threshold", threshold)
        }
        Fate::Promoted { why: Promotion::NoRoom { survivor_free }, .. } => {
            let shortage = shortage(story.to, survivor_free, story);
            Message::new("fate.promoted").with_phrase("shortage", shortage)
        }
        Fate::Stranded => {
            let shortage = shortage(SpaceId::Old, story.usage.old.free(), story);
            Message::new("fate.stranded").with_phrase("shortage", shortage)
        }
    }
}

fn shortage(within: SpaceId, free: Bytes, story: &Story) -> Message {
    let bytes = story.subject.as_ref().map(|who| who.header.size()).unwrap_or_default();
    let key = if free == Bytes::ZERO { "fate.space_full" } else { "fate.space_short" };
    let [bytes, free] = sizes(bytes, free);
    Message::new(key).with("size", bytes).with("free", free).with_phrase("space", space(within))
}

fn swapped(story: &Story) -> Message {
    // There may be no survivors, and a failed promotion leaves objects in both spaces.
    let is_usual = story.usage.from.used > Bytes::ZERO && story.usage.to.used == Bytes::ZERO;
    (Message::new(if is_usual { "gc.swapped" } else { "gc.swapped_plainly" }))
        .with_phrase("from", space(story.from))
        .with_phrase("to", space(story.to))
}

fn slid(from: SpaceId, from_address: Bytes, story: &Story) -> Message {
    match story.subject.as_ref().map(|who| who.header) {
        Some(header) if header.space == from => {
            about("gc.slid", story).with("distance", size(from_address - header.address()))
        }
        Some(header) if header.space.is_young() => {
            about("gc.moved_young", story).with_phrase("from", space(from))
        }
        _ => about("gc.moved_old", story).with_phrase("from", space(from)),
    }
}

fn reclaimed(story: &Story) -> Message {
    let key = match (story.step.phase, story.step.tally.count) {
        (Phase::Compact, 0) => "gc.nothing_dead",
        (Phase::Compact, _) => "gc.dead",
        _ if story.usage.young().used > Bytes::ZERO => "gc.not_emptied",
        (_, 0) => "gc.emptied",
        _ => "gc.emptied_dead",
    };
    tallied(key, story).with_phrase("from", space(story.from))
}

fn resized(young_was: Bytes, old_was: Bytes, story: &Story) -> Message {
    let (usage, config) = (story.usage, &story.config);
    let (key, ratio) = match usage.old.capacity.cmp(&old_was) {
        std::cmp::Ordering::Greater => ("gc.grew", config.min_heap_free_ratio),
        std::cmp::Ordering::Less => ("gc.shrank", config.max_heap_free_ratio),
        std::cmp::Ordering::Equal => ("gc.young_resized", config.new_ratio),
    };
    let [old_was, old] = sizes(old_was, usage.old.capacity);
    let [young_was, young] = sizes(young_was, usage.young().capacity + usage.to.capacity);
    let message = Message::new(key).with("ratio", ratio).with("used", size(usage.old.used));
    message
        .with("old_was", old_was)
        .with("old", old)
        .with("young_was", young_was)
        .with("young", young)
}

fn ended(pause: Option<&Pause>) -> Message {
    let minor = pause.and_then(|pause| pause.minor.as_ref()).map(|report| report.summary);
    let full = pause.and_then(|pause| pause.full.as_ref()).map(|report| report.summary);
    let used = |usage: Usage| usage.heap().used;
    let before = minor.or(full).map(|first| used(first.before)).unwrap_or_default();
    let after = full.or(minor).map(|last| used(last.after)).unwrap_or_default();
    let tenths = minor.iter().chain(&full).map(|summary| summary.took).sum::<u64>() / 100_000;
    let key = if before == after { "gc.ended_same" } else { "gc.ended" };
    let [before, after] = sizes(before, after);
    Message::new(key)
        .with("before", before)
        .with("after", after)
        .with("ms", format!("{}.{}", tenths / 10, tenths % 10))
}
