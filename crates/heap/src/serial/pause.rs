//! One stop of the program: a Minor GC if that is safe and enough, and otherwise a Full GC.

use std::ops::ControlFlow::{self, Continue};

use super::Serial;
use super::full::FullGc;
use super::minor::MinorGc;
use crate::event::{Event, FullReason, Observer};
use crate::heap::Roots;
use crate::parts::Store;
use crate::report::{Cause, FullReport, MinorOutcome, MinorReport, Pause, Summary};
use crate::space::SpaceId::Old;
use crate::units::Bytes;

/// With less than this free in old after a Minor GC, HotSpot up to 21 collects old as well.
const OLD_NEARLY_FULL: Bytes = Bytes(10_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Minor { wanted: Option<Bytes> },
    SystemGc,
    LastResort { wanted: Bytes },
    Metadata { is_last_try: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stop {
    request: Request,
    next: Next,
    report: Pause,
    /// The collection under way, as it stood when it began.
    summary: Summary,
    /// As the pause or its latest resizing left it. Anything more was added to take promotions.
    settled_old_capacity: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
enum Next {
    Choose,
    Minor(Box<MinorGc>),
    StartFull(FullReason),
    Full(Box<FullGc>),
    Resize { then: Option<FullReason> },
    Resume,
}

impl Serial {
    pub(crate) fn request(&mut self, request: Request) {
        let cause = match request {
            Request::Minor { .. } | Request::LastResort { .. } => Cause::AllocationFailure,
            Request::SystemGc => Cause::SystemGc,
            Request::Metadata { is_last_try: false } => Cause::Metadata,
            Request::Metadata { is_last_try: true } => Cause::LastMetadata,
        };
        let planned_full = !matches!(request, Request::Minor { .. }) || self.is_desperate();
        self.stop = Some(Box::new(Stop {
            request,
            next: Next::Choose,
            report: Pause { cause, minor: None, full: None, planned_full },
            summary: self.open_summary(),
            settled_old_capacity: self.generations[Old].capacity,
        }));
    }

    pub(crate) fn collect(
        &mut self,
        store: &mut Store,
        roots: &impl Roots,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let Some(mut stop) = self.stop.take() else { return Continue(()) };
        if self.run_stop(&mut stop, store, roots, observer).is_break() {
            self.stop = Some(stop);
            return ControlFlow::Break(());
        }
        self.last_pause = Some(stop.report);
        observer.see(Event::PauseEnded, &store.objects)
    }

    fn run_stop(
        &mut self,
        stop: &mut Stop,
        store: &mut Store,
        roots: &impl Roots,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        loop {
            let event;
            (stop.next, event) = match &mut stop.next {
                Next::Choose => {
                    // The program has run since the last pause, unless that failed this allocation.
                    if !matches!(
                        stop.request,
                        Request::LastResort { .. } | Request::Metadata { is_last_try: true }
                    ) {
                        store.pending.clear();
                    }
                    match self.reason_to_skip_minor(stop) {
                        Some(reason) => (Next::StartFull(reason), Event::Passed),
                        None => {
                            let (minor, event) = MinorGc::start(self, store, roots, stop.wanted());
                            (Next::Minor(Box::new(minor)), event)
                        }
                    }
                }
                Next::Minor(minor) => {
                    let (outcome, took) = minor.run(self, store, observer)?;
                    self.end_minor(stop, outcome, took);
                    let resizes_first = self.config.jdk.rules().resizes_after_failed_promotion;
                    match self.reason_to_go_on(stop) {
                        Some(reason) if !resizes_first => (Next::StartFull(reason), Event::Passed),
                        then => (Next::Resize { then }, Event::Passed),
                    }
                }
                Next::StartFull(reason) => {
                    let (full, event) = FullGc::start(self, store, roots, *reason);
                    stop.summary = self.open_summary();
                    (Next::Full(Box::new(full)), event)
                }
                Next::Full(full) => {
                    let phases = full.run(self, store, observer)?;
                    self.end_full(stop, phases);
                    (Next::Resize { then: None }, Event::Passed)
                }
                Next::Resize { then } => {
                    (then.map_or(Next::Resume, Next::StartFull), self.resize_after(stop))
                }
                Next::Resume => return Continue(()),
            };
            observer.see(event, &store.objects)?;
        }
    }

    fn reason_to_skip_minor(&mut self, stop: &mut Stop) -> Option<FullReason> {
        match stop.request {
            Request::SystemGc => return Some(FullReason::SystemGc),
            Request::LastResort { wanted } => return Some(FullReason::LastResort { wanted }),
            Request::Metadata { is_last_try } => return Some(FullReason::Metadata { is_last_try }),
            Request::Minor { wanted: Some(wanted) } if self.is_pretenured(wanted) => {
                return Some(FullReason::Pretenured { wanted });
            }
            Request::Minor { .. } if self.is_desperate() => return Some(FullReason::Tight),
            Request::Minor { .. } => {}
        }
        let refusal = self.guarantee_refusal()?;
        if self.config.jdk.rules().logs_abandoned_minor {
            self.end_minor(stop, MinorOutcome::Abandoned, super::cost::ABANDONED_MINOR);
        }
        Some(refusal)
    }

    /// Why a Full GC must follow the Minor GC that has just ended, if one must.
    fn reason_to_go_on(&self, stop: &Stop) -> Option<FullReason> {
        let old = &self.generations[Old];
        if stop.report.minor.as_ref()?.outcome == MinorOutcome::PromotionFailed {
            Some(FullReason::PromotionFailed)
        } else if !self.config.jdk.rules().full_follows_minor {
            None
        } else if let Some(wanted) = stop.wanted().filter(|&size| self.is_larger_than_eden(size)) {
            Some(FullReason::LargerThanEden { wanted })
        } else if old.capacity > stop.settled_old_capacity {
            Some(FullReason::OldGrew)
        } else {
            (old.free() < OLD_NEARLY_FULL).then_some(FullReason::OldNearlyFull)
        }
    }

    fn end_minor(&mut self, stop: &mut Stop, outcome: MinorOutcome, took: u64) {
        let summary = self.close_summary(stop.summary, took);
        self.minor_count += 1;
        let succeeded = matches!(outcome, MinorOutcome::Done(_));
        if succeeded || !self.config.jdk.rules().averages_full_gcs {
            self.promotions.sample(summary.after.old.used - summary.before.old.used);
        }
        self.tight &= !succeeded;
        stop.report.minor = Some(MinorReport { summary, outcome });
    }

    fn end_full(&mut self, stop: &mut Stop, phases: [u64; 4]) {
        let summary = self.close_summary(stop.summary, phases.iter().sum());
        self.full_count += 1;
        if self.config.jdk.rules().averages_full_gcs {
            self.promotions.sample(summary.after.old.used.saturating_sub(summary.before.old.used));
        }
        stop.report.full = Some(FullReport { summary, phases });
    }

    fn resize_after(&mut self, stop: &mut Stop) -> Event {
        let sizes =
            |serial: &Serial| (serial.generations.young_size(), serial.generations[Old].capacity);
        let (young_was, old_was) = sizes(self);
        if stop.report.full.is_some() {
            self.resize_old(stop.settled_old_capacity);
        }
        self.resize_young();
        stop.settled_old_capacity = self.generations[Old].capacity;
        let Pause { minor, full, .. } = &mut stop.report;
        if let Some(full) = full {
            full.summary.resized = self.generations.usage();
            self.tight = full.summary.after.eden.used > Bytes::ZERO
                && (!self.config.jdk.rules().tight_heap_is_desperate
                    || self.guarantee_refusal().is_some());
        } else if let Some(minor) = minor {
            minor.summary.resized = self.generations.usage();
        }
        if sizes(self) == (young_was, old_was) {
            return Event::Passed;
        }
        Event::Resized { young_was, old_was }
    }

    pub(super) fn is_desperate(&self) -> bool {
        self.tight && self.config.jdk.rules().tight_heap_is_desperate
    }

    fn open_summary(&self) -> Summary {
        let usage = self.generations.usage();
        let number = self.minor_count + self.full_count;
        Summary {
            number,
            started: self.clock,
            took: 0,
            before: usage,
            after: usage,
            resized: usage,
        }
    }

    fn close_summary(&mut self, opened: Summary, took: u64) -> Summary {
        self.clock += took;
        let usage = self.generations.usage();
        Summary { took, after: usage, resized: usage, ..opened }
    }
}

impl Stop {
    fn wanted(&self) -> Option<Bytes> {
        match self.request {
            Request::Minor { wanted } => wanted,
            Request::SystemGc | Request::LastResort { .. } | Request::Metadata { .. } => None,
        }
    }
}
