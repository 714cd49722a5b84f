//! Resolution (JLS 18.4): choosing a type for each variable.

use super::{Bounds, Relation};
use crate::types::{Type, Wildcard};

impl<'c> Bounds<'_, 'c> {
    pub fn resolve_all(&mut self) -> bool {
        self.resolve_unknowns((0..self.unknowns.len()).collect())
    }

    /// Resolves the variables that these types mention, and those that they depend on.
    pub fn resolve(&mut self, types: &[Type<'c>]) -> bool {
        self.resolve_unknowns(self.unknowns_in(types))
    }

    pub fn has_unknowns(&self, types: &[Type<'c>]) -> bool {
        !self.unknowns_in(types).is_empty()
    }

    /// Whether resolving `inputs` would also resolve a variable of `outputs`.
    pub fn depends_on(&self, inputs: &[Type<'c>], outputs: &[Type<'c>]) -> bool {
        let needed = self.groups(self.unknowns_in(inputs)).concat();
        self.unknowns_in(outputs).iter().any(|output| needed.contains(output))
    }

    fn unknowns_in(&self, types: &[Type<'c>]) -> Vec<usize> {
        let mut found = Vec::new();
        types.iter().for_each(|&ty| self.find_unknowns(ty, &mut found));
        found
    }

    fn resolve_unknowns(&mut self, wanted: Vec<usize>) -> bool {
        self.incorporate()
            && self.groups(wanted).iter().all(|group| {
                // Only a variable that bounds itself can need the second way.
                let is_recursive = |&it: &usize| {
                    self.unknowns[it]
                        .bounds
                        .iter()
                        .any(|&(_, bound)| self.position(bound).is_none() && !self.is_proper(bound))
                };
                let saved = group.iter().any(is_recursive).then(|| self.clone());
                self.resolve_group(group)
                    || saved.is_some_and(|saved| {
                        *self = saved;
                        self.resolve_as_captures(group)
                    })
            })
    }

    /// The wanted unknowns and all that they depend on, in groups that depend on each other. Each
    /// group comes after those that it needs (Gabow's algorithm for strong components).
    fn groups(&self, wanted: Vec<usize>) -> Vec<Vec<usize>> {
        const DONE: usize = usize::MAX;
        let mut order = vec![None; self.unknowns.len()];
        let (mut groups, mut open, mut starts) = (Vec::new(), Vec::new(), Vec::new());
        let mut path = vec![(DONE, wanted.into_iter())];
        while let Some((current, successors)) = path.last_mut() {
            match successors.next().map(|next| (next, order[next])) {
                Some((next, None)) => {
                    order[next] = Some(open.len());
                    starts.push(open.len());
                    open.push(next);
                    let bounds: Vec<_> = self.unknowns[next].bounds.iter().map(|it| it.1).collect();
                    path.push((next, self.unknowns_in(&bounds).into_iter()));
                }
                Some((_, Some(seen))) => {
                    starts.truncate(starts.partition_point(|&start| start <= seen))
                }
                None => {
                    if let Some(start) =
                        starts.pop_if(|start| order.get(*current) == Some(&Some(*start)))
                    {
                        open[start..].iter().for_each(|&member| order[member] = Some(DONE));
                        groups.push(open.split_off(start));
                    }
                    path.pop();
                }
            }
        }
        groups
    }

    /// Equalities decide first, then lower bounds, and only then upper bounds.
    fn resolve_group(&mut self, group: &[usize]) -> bool {
        loop {
            let open: Vec<_> =
                group.iter().copied().filter(|&it| self.unknowns[it].instance.is_none()).collect();
            if open.is_empty() {
                return true;
            }
            let choices = [Relation::Equals, Relation::Super, Relation::Extends].into_iter().map(
                |relation| {
                    Vec::from_iter(
                        open.iter().filter_map(|&it| Some((it, self.candidate(it, relation)?))),
                    )
                },
            );
            let Some(chosen) = choices.into_iter().find(|chosen| !chosen.is_empty()) else {
                return false;
            };
            if !self.instantiate(&chosen) {
                return false;
            }
        }
    }

    fn instantiate(&mut self, chosen: &[(usize, Type<'c>)]) -> bool {
        for &(index, ty) in chosen {
            self.unknowns[index].instance = Some(ty);
            self.add_bound(index, Relation::Equals, ty);
        }
        self.incorporate()
    }

    fn proper_bounds(&self, index: usize, relation: Relation) -> Vec<Type<'c>> {
        let bounds = self.unknowns[index].bounds.iter();
        let proper = bounds.filter(|&&(it, bound)| it == relation && self.is_proper(bound));
        proper.map(|&(_, bound)| self.apply(bound)).collect()
    }

    fn candidate(&self, index: usize, relation: Relation) -> Option<Type<'c>> {
        let (cx, bounds) = (self.cx, self.proper_bounds(index, relation));
        let first = *bounds.first()?;
        match relation {
            Relation::Equals => Some(first),
            Relation::Super => Some(cx.lub(&bounds)),
            Relation::Extends => {
                let unchecked = self.unknowns[index]
                    .is_thrown
                    .then(|| cx.known("java/lang/RuntimeException").erased());
                unchecked
                    .filter(|&it| bounds.iter().all(|&bound| cx.is_subtype(it, bound)))
                    .or_else(|| cx.glb(&bounds))
            }
        }
    }

    /// For `T extends Comparable<T>` with nothing else known, only a fresh variable will do.
    fn resolve_as_captures(&mut self, group: &[usize]) -> bool {
        let cx = self.cx;
        let open = group.iter().copied().filter(|&it| self.unknowns[it].instance.is_none());
        let fresh: Vec<_> = open.map(|it| (it, cx.fresh_capture(Wildcard::Unbounded))).collect();
        let chosen: Vec<_> =
            fresh.iter().map(|&(it, variable)| (it, Type::Variable(variable))).collect();
        let mut trial = self.clone();
        chosen.iter().for_each(|&(index, ty)| trial.unknowns[index].instance = Some(ty));
        for &(index, variable) in &fresh {
            let Some(bound) = cx.glb(&trial.proper_bounds(index, Relation::Extends)) else {
                return false;
            };
            variable.set_upper(bound);
            cx.break_bound_cycles(&[variable]);
        }
        self.instantiate(&chosen)
    }
}
