//! What is known of every variable at one point of the code.

use fixedbitset::FixedBitSet;

/// The JLS says what is certain. This keeps what is possible, which is the complement, so that
/// where paths meet the sets are united, and where no path comes both are empty.
#[derive(Clone, Default)]
pub struct State {
    /// Not "definitely assigned".
    maybe_unassigned: FixedBitSet,
    /// Not "definitely unassigned".
    maybe_assigned: FixedBitSet,
}

impl State {
    pub fn may_be_unassigned(&self, variable: usize) -> bool {
        self.maybe_unassigned.contains(variable)
    }

    pub fn may_be_assigned(&self, variable: usize) -> bool {
        self.maybe_assigned.contains(variable)
    }

    pub fn declare(&mut self, variable: usize) {
        self.maybe_unassigned.grow_and_insert(variable);
        self.maybe_assigned.grow(variable + 1);
        self.maybe_assigned.remove(variable);
    }

    pub fn assign(&mut self, variable: usize) {
        self.perhaps_assign(variable);
        self.excuse(variable);
    }

    /// Lets the variable be read, whether or not it was assigned.
    pub fn excuse(&mut self, variable: usize) {
        self.maybe_unassigned.grow(variable + 1);
        self.maybe_unassigned.remove(variable);
    }

    pub fn perhaps_assign(&mut self, variable: usize) {
        self.maybe_assigned.grow_and_insert(variable);
    }

    /// Control may also come here from `other`.
    pub fn join(&mut self, other: &State) {
        self.maybe_unassigned.union_with(&other.maybe_unassigned);
        self.maybe_assigned.union_with(&other.maybe_assigned);
    }

    /// Control goes on through a `finally` block, which ends in the state `end`.
    pub fn pass_through(&mut self, end: &State) {
        self.maybe_unassigned.intersect_with(&end.maybe_unassigned);
        self.maybe_assigned.union_with(&end.maybe_assigned);
    }
}

/// The states after a condition.
#[derive(Default)]
pub struct Branches {
    pub when_true: State,
    pub when_false: State,
}

impl Branches {
    pub fn join(&mut self, other: &Branches) {
        self.when_true.join(&other.when_true);
        self.when_false.join(&other.when_false);
    }

    pub fn negated(self) -> Branches {
        Branches { when_true: self.when_false, when_false: self.when_true }
    }

    pub fn merged(mut self) -> State {
        self.when_true.join(&self.when_false);
        self.when_true
    }
}
