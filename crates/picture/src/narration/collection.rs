//! Sentences for what a collector does.

use heaplab_heap::event::{Event, Fate, FullReason, Promotion, Source, Stage, Undiscovered};
use heaplab_heap::message::{Argument, Message};
use heaplab_heap::objects::Strength;
use heaplab_heap::report::{Pause, Usage};
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::moment::Story;
use heaplab_timeline::step::Phase;

use super::{about, crowd};
use crate::words::{count, size, sizes, space};

/// The lead, if it is not just the phase, and the sentence.
pub(super) fn event(event: Event, story: &Story) -> (Option<Message>, Message) {
    let sentence = match event {
        Event::MinorStarted { wanted, roots, dirty_cards } => {
            return (
                Some(Message::new("lead.minor")),
                minor_started(wanted, roots, dirty_cards, story),
            );
        }
        Event::FullStarted { reason, roots } => {
            let roots = Message::new("gc.roots").with("count", count(roots as u64));
            let message = Message::new("gc.full").with_phrase("why", full_reason(reason, story));
            return (Some(Message::new("lead.full")), message.with_phrase("roots", roots));
        }
        Event::Reached { discovered: true, .. } => about("gc.discovered", story),
        Event::Reached { source, fate, .. } => Message::new("gc.reached")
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
        Event::Swapped => Message::new("gc.swapped")
            .with_phrase("from", space(story.from))
            .with_phrase("to", space(story.to)),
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
        Event::Finished(_) | Event::Freed { .. } | Event::Passed => reclaimed(story),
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
        let fate =
            Message::new(key).with("count", count(number)).with_phrase("to", space(story.to));
        Argument::Phrase(fate)
    });
    tallied(key, story).with_argument("fates", Argument::List(fates.collect()))
}

fn tallied(key: &'static str, story: &Story) -> Message {
    let tally = &story.step.tally;
    Message::new(key)
        .with_argument("objects", crowd(&story.names, tally.count))
        .with("count", count(tally.count))
        .with("size", size(tally.bytes))
}

fn minor_started(
    wanted: Option<Bytes>,
    roots: usize,
    dirty_cards: usize,
    story: &Story,
) -> Message {
    let why = match wanted {
        Some(wanted) => {
            let [wanted, free] = sizes(wanted, story.usage.eden.free());
            Message::new("gc.minor_eden_full").with("wanted", wanted).with("free", free)
        }
        None => Message::new("gc.minor_asked"),
    };
    let mut starts = Message::new("gc.roots").with("count", count(roots as u64));
    if dirty_cards > 0 {
        starts = Message::new("gc.roots_and_cards")
            .with_phrase("roots", starts)
            .with("count", count(dirty_cards as u64));
    }
    Message::new("gc.minor").with_phrase("why", why).with_phrase("roots", starts)
}

fn full_reason(reason: FullReason, story: &Story) -> Message {
    let old_free = size(story.usage.old.free());
    match reason {
        FullReason::SystemGc => Message::new("full.system_gc"),
        FullReason::Pretenured { wanted } => {
            Message::new("full.pretenured").with("wanted", size(wanted)).with("free", old_free)
        }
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
        FullReason::OldNearlyFull => Message::new("full.old_nearly_full").with("free", old_free),
        FullReason::OldGrew => {
            Message::new("full.old_grew").with("capacity", size(story.usage.old.capacity))
        }
        FullReason::LastResort { wanted } => {
            Message::new("full.last_resort").with("wanted", size(wanted))
        }
    }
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
        (Source::Field { .. } | Source::Card { .. } | Source::Queue(_) | Source::Finalizers, _) => {
            "why.nameless"
        }
    };
    about(key, story)
}

fn what_became(fate: Fate, story: &Story) -> Message {
    let bytes = story.subject.as_ref().map(|who| who.header.size()).unwrap_or_default();
    let to = space(story.to);
    match fate {
        Fate::Marked => Message::new("fate.marked"),
        Fate::Copied { from, .. } => about("fate.copied", story).with_phrase("from", space(from)),
        Fate::Promoted { why: Promotion::OldEnough { threshold }, .. } => {
            about("fate.old_enough", story).with("threshold", threshold)
        }
        Fate::Promoted { why: Promotion::NoRoom { survivor_free }, .. } => {
            let [bytes, free] = sizes(bytes, survivor_free);
            Message::new("fate.no_room")
                .with("size", bytes)
                .with("free", free)
                .with_phrase("to", to)
        }
        Fate::Stranded => {
            let [bytes, free] = sizes(bytes, story.usage.old.free());
            Message::new("fate.stranded").with("size", bytes).with("free", free)
        }
    }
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
