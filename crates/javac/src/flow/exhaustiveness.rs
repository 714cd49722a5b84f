//! Whether a switch has a case for every value (JLS 14.11.1.1).
//!
//! The patterns form a table, with a row for each label and at first one column, the selector's.
//! A column of a sealed type splits the table by subclass, and one of a record type gives way to a
//! column for each component, until some row matches anything or no row is left.

use rustc_hash::FxHashSet;

use crate::context::Context;
use crate::model::{Class, Field, Flags};
use crate::problem::complaint;
use crate::tree::Primitive;
use crate::typed::*;
use crate::types::Type;

/// Whether it needs more than Java 8's switch offers. Then even a statement must be exhaustive.
pub fn is_enhanced<'c>(cx: &Context<'c>, switch: &Switch<'c>) -> bool {
    use Primitive::*;
    let ty = cx.upper(switch.selector.ty);
    let is_classic = matches!(cx.unboxed(ty), Some(Byte | Short | Char | Int))
        || ty == Type::Error
        || ty.parts()[0].class().is_some_and(|class| class.is_enum() || ty == cx.string());
    !is_classic || switch.labels().any(|label| matches!(label, Label::Null | Label::Pattern(_)))
}

/// If the node is a switch that must be exhaustive, reports a value that it misses.
pub fn check<'c>(cx: &Context<'c>, file: usize, node: Node<'c>) {
    let (switch, span) = match node {
        Node::Expression(&Expression { kind: ExpressionKind::Switch(it), span, .. }) => (it, span),
        Node::Statement(&Statement { kind: StatementKind::Switch(it), span })
            if is_enhanced(cx, it) =>
        {
            (it, span)
        }
        _ => return,
    };
    if switch.has_default() {
        return;
    }
    let (mut constants, mut rows) = (FxHashSet::default(), Vec::new());
    for &(label, _) in switch.cases.iter().filter(|it| it.is_unguarded()).flat_map(|it| it.labels) {
        match label {
            Label::Enum(constant) => constants.extend([constant]),
            Label::Pattern(pattern) => rows.push(vec![Some(pattern)]),
            _ => {}
        }
    }
    cx.refuel();
    let gap = Table { cx, constants }.gap(vec![switch.selector.ty], rows);
    let head = span.to(switch.selector.span);
    match gap {
        _ if cx.refuel() => cx.report(file, head, complaint!("flow_switch_too_hard")),
        Some(gap) => {
            cx.report(file, head, complaint!("flow_not_exhaustive", missing = gap.concat()))
        }
        None => {}
    }
}

/// The next column is the last, so that it can be popped. `None` matches anything.
type Row<'c> = Vec<Option<&'c Pattern<'c>>>;

/// For each column, in the same order, the text of a value. Together they match no row.
type Gap = Vec<String>;

struct Table<'a, 'c> {
    cx: &'a Context<'c>,
    /// The enum constants among the labels. No pattern can hold one.
    constants: FxHashSet<Field<'c>>,
}

impl<'c> Table<'_, 'c> {
    fn gap(&self, mut columns: Vec<Type<'c>>, rows: Vec<Row<'c>>) -> Option<Gap> {
        let is_total =
            |row: &Row<'c>| row.iter().zip(&columns).rev().all(|(&it, &ty)| self.covers(it, ty));
        let is_affordable = (0..=rows.len() * columns.len()).all(|_| self.cx.burn());
        if !is_affordable || rows.iter().any(is_total) {
            return None;
        }
        let Some(ty) = columns.pop() else { return Some(Gap::new()) };
        // A value of an intersection is covered if it is covered as any one of the parts.
        let search = || {
            let mut gaps = Vec::new();
            for &part in self.cx.upper(ty).parts() {
                gaps.push(self.gap_within(part, ty, &columns, &rows)?);
            }
            gaps.into_iter().next()
        };
        self.cx.deeper(search).unwrap_or_else(|| {
            self.cx.exhaust();
            None
        })
    }

    /// Takes apart the next column, of type `whole`, by what is known of `ty`, a bound of it.
    fn gap_within(
        &self,
        ty: Type<'c>,
        whole: Type<'c>,
        rest: &[Type<'c>],
        rows: &[Row<'c>],
    ) -> Option<Gap> {
        let head = |row: &Row<'c>| row[rest.len()];
        let is_open = |row: &Row<'c>| self.covers(head(row), whole);
        let class = ty.class();
        let components_in = |row: &Row<'c>| match head(row)? {
            &Pattern { kind: PatternKind::Record(components), ty, .. } if ty.class() == class => {
                Some(components)
            }
            _ => None,
        };
        // The rows that can match, with a column for each of so many components.
        let narrowed = |count: usize| {
            let narrow = |row: &Row<'c>| {
                let inner = match components_in(row) {
                    Some(components) => {
                        components.iter().rev().map(|it| Some(it.pattern)).collect()
                    }
                    None => is_open(row).then(|| vec![None; count])?,
                };
                Some([&row[..rest.len()], &inner].concat())
            };
            rows.iter().filter_map(narrow).collect()
        };
        if let Some(components) = rows.iter().find_map(components_in) {
            let columns = rest.iter().copied().chain(components.iter().rev().map(|it| it.ty));
            let mut gap = self.gap(columns.collect(), narrowed(components.len()))?;
            let inner: Vec<_> = gap.drain(rest.len()..).rev().collect();
            gap.push(format!("{}({})", self.cx.erasure(ty), inner.join(", ")));
            return Some(gap);
        }
        let is_telling = rest.is_empty() || !rows.iter().all(is_open);
        let value = match class {
            Some(class) if class.is_enum() && rest.is_empty() => {
                let mut constants = self.cx.members(class).enum_constants();
                constants.find(|it| !self.constants.contains(it))?.name.to_owned()
            }
            Some(class) if is_telling && is_sum(class) => {
                return self.alternatives(ty).into_iter().find_map(|(subclass, subtype)| {
                    self.gap([rest, &[subtype]].concat(), self.rows_for(subclass, whole, rows))
                });
            }
            _ => self.cx.erasure(ty).to_string(),
        };
        let mut gap = self.gap(rest.to_vec(), narrowed(0))?;
        gap.push(value);
        Some(gap)
    }

    /// What a value of a sealed type can be, with sealed subtypes taken apart in turn.
    fn alternatives(&self, ty: Type<'c>) -> Vec<(Class<'c>, Type<'c>)> {
        let (mut found, mut pending, mut seen) = (Vec::new(), vec![ty], FxHashSet::default());
        while let Some(ty) = pending.pop() {
            match ty.class().filter(|_| seen.insert(ty) && self.cx.burn()) {
                Some(class) if is_sum(class) => {
                    let subclasses = self.cx.permitted(class).iter().rev();
                    pending.extend(
                        subclasses.filter_map(|it| self.cx.parameterization_within(ty, it)),
                    );
                }
                Some(class) => found.push((class, ty)),
                None => {}
            }
        }
        found
    }

    /// The rows that may match an instance of `subclass` in the next column, of type `whole`.
    fn rows_for(&self, subclass: Class<'c>, whole: Type<'c>, rows: &[Row<'c>]) -> Vec<Row<'c>> {
        let keep = |row: &Row<'c>| {
            let (&head, rest) = row.split_last()?;
            let head = head.filter(|_| !self.covers(head, whole));
            let is_related = |class| {
                !subclass.flags.contains(Flags::FINAL) || self.cx.is_subclass(subclass, class)
            };
            head.is_none_or(|it| it.ty.class().is_some_and(is_related))
                .then(|| [rest, &[head]].concat())
        };
        rows.iter().filter_map(keep).collect()
    }

    /// Whether the pattern matches every value of the type.
    fn covers(&self, pattern: Option<&Pattern<'c>>, ty: Type<'c>) -> bool {
        pattern.is_none_or(|pattern| match (pattern.kind, pattern.ty.class(), ty.class()) {
            (PatternKind::Record(_), ..) => false,
            _ if pattern.is_unconditional => true,
            (_, Some(wanted), Some(class)) => self.cx.is_subclass(class, wanted),
            _ => self.cx.is_subtype(ty, self.cx.erasure(pattern.ty)),
        })
    }
}

/// Whether each of its instances is one of a permitted subclass.
fn is_sum(class: Class) -> bool {
    class.flags.contains(Flags::SEALED | Flags::ABSTRACT) && !class.is_enum()
}
