//! Incorporation (JLS 18.3): what each pair of bounds on one variable implies.

use super::{Bounds, Relation};
use crate::types::Type;

impl<'c> Bounds<'_, 'c> {
    pub(super) fn add_bound(&mut self, index: usize, relation: Relation, bound: Type<'c>) {
        let bounds = &mut self.unknowns[index].bounds;
        if !bounds.contains(&(relation, bound)) {
            self.fresh.push_back((index, bounds.len()));
            bounds.push((relation, bound));
        }
    }

    /// Checks each new bound against the older ones, until no more follow. False if two conflict.
    pub fn incorporate(&mut self) -> bool {
        let was_unchecked = self.is_unchecked;
        while let Some((index, newest)) = self.fresh.pop_front() {
            let new = self.unknowns[index].bounds[newest];
            for older in 0..newest {
                if !self.cx.burn() || !self.combine(new, self.unknowns[index].bounds[older]) {
                    return false;
                }
            }
        }
        // Only an argument's own unchecked conversion erases a call's result.
        self.is_unchecked = was_unchecked;
        true
    }

    fn combine(&mut self, one: (Relation, Type<'c>), other: (Relation, Type<'c>)) -> bool {
        use Relation::*;
        match (one, other) {
            // Other bounds flow along a chain of variables, so its shortcuts are never needed.
            ((_, Type::Inference(_)), (_, Type::Inference(_))) | ((Super, _), (Super, _)) => true,
            ((Equals, a), (Equals, b)) => self.same(a, b),
            ((Extends, a), (Extends, b)) => self.share_arguments(a, b),
            ((Super, low), (_, high)) | ((_, high), (Super, low)) => {
                self.unchecked_subtype(low, high)
            }
            ((Equals, low), (_, high)) | ((_, high), (Equals, low)) => {
                self.unchecked_subtype(low, high)
            }
        }
    }

    /// A type has one parameterization of a class, so two of its upper bounds must agree on it.
    fn share_arguments(&mut self, one: Type<'c>, other: Type<'c>) -> bool {
        let cx = self.cx;
        if one == cx.object() || other == cx.object() {
            return true;
        }
        cx.classes_of(one).iter().filter(|class| !cx.type_parameters(class).is_empty()).all(
            |&class| {
                cx.as_super(other, class).zip(cx.as_super(one, class)).is_none_or(|(a, b)| {
                    let mut pairs = a.arguments.iter().zip(b.arguments);
                    pairs.all(|(&a, &b)| a.is_wildcard() || b.is_wildcard() || self.same(a, b))
                })
            },
        )
    }
}
