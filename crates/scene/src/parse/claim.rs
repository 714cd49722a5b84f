//! The grammar of what follows `expect`.
//!
//! The second word picks the kind of claim. So `expect Old used 0` is about the space even where an
//! object is called `Old`, and a misspelt first word is compared with the right candidates.

use super::numbers::digits;
use super::statement::Reader;
use super::words::Parsed;
use crate::syntax::{Claim, Region};

const ABOUT_OBJECT: [&str; 5] = ["alive", "collected", "in", "age", "finalized"];
const ABOUT_SPACE: [&str; 2] = ["used", "capacity"];
const ABOUT_REFERENCE: [&str; 2] = ["intact", "cleared"];
const COLLECTIONS: [&str; 2] = ["minor", "full"];
const ERRORS: [&str; 2] = ["none", "OutOfMemoryError"];

impl Reader<'_, '_> {
    pub(super) fn claim(&mut self) -> Parsed<Claim> {
        // A root may have any name, even `size` or `used`.
        let is_root = self.words.sees(2, &ABOUT_REFERENCE);
        let second = |keywords: &[&str]| !is_root && self.words.sees(1, keywords);
        let is_about_object = second(&ABOUT_OBJECT);
        let first = |keywords: &[&str]| {
            self.words.sees(0, keywords) && !is_about_object && !self.at_object_like_a_keyword()
        };
        let is_count = |ahead| self.words.peek(ahead).and_then(|word| digits(&word.text)).is_some();

        if second(&["size"]) && (is_count(2) || !first(&Region::KEYWORDS)) {
            self.words.example = "expect Q size 1";
            let queue = self.free_name()?;
            self.words.take();
            Ok(Claim::QueueSize(queue, self.words.count()?))
        } else if second(&ABOUT_SPACE) || first(&Region::KEYWORDS) {
            self.words.example = "expect eden used 256k";
            let region = self.region()?;
            let claim = [Claim::Used, Claim::Capacity][self.words.one_of(&ABOUT_SPACE)?];
            Ok(claim(region, self.words.size()?))
        } else if second(&["count"]) || first(&COLLECTIONS) {
            self.words.example = "expect minor count 1";
            let claim = [Claim::MinorCount, Claim::FullCount][self.words.one_of(&COLLECTIONS)?];
            self.words.one_of(&["count"])?;
            Ok(claim(self.words.count()?))
        } else if second(&ERRORS) || first(&["error"]) {
            self.words.example = "expect error OutOfMemoryError";
            self.words.one_of(&["error"])?;
            Ok(Claim::OutOfMemory(self.words.one_of(&ERRORS)? == 1))
        } else if first(&["threshold"]) || (is_count(1) && !self.at_place()) {
            self.words.example = "expect threshold 15";
            self.words.one_of(&["threshold"])?;
            Ok(Claim::Threshold(self.words.count()?))
        } else if is_root || second(&ABOUT_REFERENCE) || (self.at_place() && !is_about_object) {
            self.words.example = "expect List.cache cleared";
            Ok(Claim::Cleared(self.place()?, self.words.one_of(&ABOUT_REFERENCE)? == 1))
        } else {
            self.claim_about_object()
        }
    }

    fn claim_about_object(&mut self) -> Parsed<Claim> {
        let token = self.words.word("scene.wanted.claim")?;
        let name = self.object_name(&token.text, token.span)?;
        Ok(match self.words.one_of(&ABOUT_OBJECT)? {
            0 => Claim::Alive(name, true),
            1 => Claim::Alive(name, false),
            2 => Claim::In(name, self.region()?),
            3 => Claim::Age(name, self.words.count()?),
            _ => Claim::Finalized(name, self.words.count()?),
        })
    }

    fn region(&mut self) -> Parsed<Region> {
        Ok(Region::ALL[self.words.one_of(&Region::KEYWORDS)?])
    }
}
