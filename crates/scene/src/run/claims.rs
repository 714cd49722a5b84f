//! Judges `expect` lines. A false one is recorded with what was found, and the scene goes on.

use heaplab_heap::message::Message;
use heaplab_heap::objects::Header;
use heaplab_heap::report::Occupancy;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;

use super::Scene;
use super::statements::Target;
use crate::problem::Problem;
use crate::syntax::{Claim, Place, Region, Word};

/// What was found in place of what was claimed, if the claim is false.
type Finding = Result<Option<Message>, Box<Problem>>;

impl Scene {
    pub(super) fn judge(&mut self, claim: &Claim) -> Result<(), Box<Problem>> {
        let found = self.finding(claim)?;
        self.verdict.claims += 1;
        let Some(found) = found else { return Ok(()) };
        self.verdict.false_claims += 1;
        let span = self.program.statements[self.next].span;
        if self.failed_lines.insert(span.line) {
            let message = Message::new("claim.false").with_phrase("found", found);
            self.verdict.failures.push(Problem { span, message, suggestion: None });
        }
        Ok(())
    }

    fn finding(&mut self, claim: &Claim) -> Finding {
        let collector = self.heap.collector();
        let number = |key, found: u64, claimed: u64| {
            Ok((found != claimed).then(|| Message::new(key).with("found", found)))
        };
        match *claim {
            Claim::Alive(ref name, true) => self.about(name, |_| None),
            Claim::Alive(ref name, false) => {
                let named = self.named(name)?;
                if named.born.is_some() && named.object(self.heap.objects()).is_none() {
                    return Ok(None);
                }
                self.about(name, |header| Some(lies_in("claim.alive", header)))
            }
            Claim::In(ref name, region) => self.about(name, |header| {
                (region_of(header.space) != region).then(|| lies_in("claim.in", header))
            }),
            Claim::Age(ref name, age) => self.about(name, |header| {
                (u64::from(header.age) != age)
                    .then(|| Message::new("claim.age").with("found", header.age))
            }),
            Claim::Finalized(ref name, times) => {
                let found = number("claim.finalized", self.named(name)?.finalized.into(), times)?;
                Ok(found.map(|found: Message| self.naming(found, name)))
            }
            Claim::Cleared(ref place, cleared) => self.about_reference(place, cleared),
            Claim::QueueSize(ref name, size) => {
                let queue = self.queue(self.resolve(name));
                let found =
                    number("claim.size", self.heap.queues().contents(queue).len() as u64, size)?;
                Ok(found.map(|found| self.naming(found, name)))
            }
            Claim::Used(region, size) => {
                Ok(bytes("claim.used", region, self.occupancy(region).used, size))
            }
            Claim::Capacity(region, size) => {
                Ok(bytes("claim.capacity", region, self.occupancy(region).capacity, size))
            }
            Claim::Threshold(age) => number("claim.threshold", collector.threshold().into(), age),
            Claim::MinorCount(count) => number("claim.minor_count", collector.minor_count(), count),
            Claim::FullCount(count) => number("claim.full_count", collector.full_count(), count),
            Claim::OutOfMemory(claimed) => {
                let key = if self.out_of_memory { "claim.out_of_memory" } else { "claim.no_error" };
                Ok((claimed != self.out_of_memory).then(|| Message::new(key)))
            }
        }
    }

    /// Judges a claim that only an object still in the heap can meet.
    fn about(&self, name: &Word, judge: impl FnOnce(&Header) -> Option<Message>) -> Finding {
        let (named, objects) = (self.named(name)?, self.heap.objects());
        let found = match (named.object(objects), named.born) {
            (Some(object), _) => judge(&objects[object]),
            (None, Some(_)) => Some(Message::new("claim.collected")),
            (None, None) => Some(Message::new("claim.never_born")),
        };
        Ok(found.map(|found| self.naming(found, name)))
    }

    fn about_reference(&self, place: &Place, cleared: bool) -> Finding {
        let target = match place {
            Place::Root(kind, name) => Target::Root(*kind, self.resolve(name)),
            Place::Field(holder, field) => match self.named(holder)?.object(self.heap.objects()) {
                Some(object) => Target::Field(object, self.resolve(field)),
                None => return self.about(holder, |_| None),
            },
        };
        let key = match self.reference_in(target).map(|id| self.heap.objects().referent(id)) {
            Some(referent) if referent.is_none() == cleared => return Ok(None),
            Some(Some(_)) => "claim.intact",
            Some(None) => "claim.cleared",
            None => "claim.no_reference",
        };
        Ok(Some(Message::new(key).with("place", self.spell_place(place))))
    }

    fn naming(&self, message: Message, name: &Word) -> Message {
        message.with("name", self.spell(name))
    }

    fn occupancy(&self, region: Region) -> Occupancy {
        let usage = self.heap.generations().usage();
        [usage.eden, usage.from, usage.old][region as usize]
    }
}

fn region_of(space: SpaceId) -> Region {
    match space {
        SpaceId::Eden => Region::Eden,
        SpaceId::S0 | SpaceId::S1 => Region::Survivor,
        SpaceId::Old => Region::Old,
    }
}

fn lies_in(key: &'static str, header: &Header) -> Message {
    Message::new(key).with("space", Region::KEYWORDS[region_of(header.space) as usize])
}

fn bytes(key: &'static str, region: Region, found: Bytes, claimed: Bytes) -> Option<Message> {
    let message = || Message::new(key).with("space", Region::KEYWORDS[region as usize]);
    (found != claimed).then(|| message().with_phrase("found", exactly(found)))
}

/// In bytes, and also with a unit if it is a whole number of one.
fn exactly(size: Bytes) -> Message {
    let has_unit = size > Bytes::ZERO && size.round_down(Bytes::kb(1)) == size;
    let key = if has_unit { "claim.size_and_bytes" } else { "claim.bytes" };
    Message::new(key).with("size", size).with("bytes", size.0)
}
