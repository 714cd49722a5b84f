//! What the engine has found out: about the text, and about the selected object.

use heaplab_picture::explain::Explanation;
use heaplab_scene::edit::declaration;
use heaplab_scene::syntax::{Kind, NewObject, Value};
use heaplab_scene::{Problem, Program};
use heaplab_timeline::Machine;
use heaplab_timeline::inspect::Inspection;
use heaplab_timeline::machine::Name;
use heaplab_timeline::moment::NodeKey;
use heaplab_timeline::reachability::Reach;

use super::Lab;

const FINDINGS_LISTED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub severity: Severity,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Mistake,
    FalseClaim,
    Remark,
}

#[derive(Debug)]
pub struct Subject {
    pub name: Option<Name>,
    /// How many objects its card stands for. The rest is about the first of them.
    pub count: u64,
    /// `None` while Predict mode hides it.
    pub verdict: Option<Reach>,
    pub explanation: Explanation,
    /// What the line that made it says.
    pub declaration: Option<NewObject>,
}

impl PartialEq for Subject {
    fn eq(&self, other: &Subject) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Lab {
    /// The gravest first. Until the run has ended, only what parsing found.
    pub fn findings(&self) -> Vec<Finding> {
        let verdict = self.timeline.ending().map(|scene| scene.verdict());
        let mistake = verdict.and_then(|verdict| verdict.mistake.as_ref());
        let mistake = mistake.or(self.program.mistake.as_ref()).map(|one| (Severity::Mistake, one));
        let failures = verdict.into_iter().flat_map(|verdict| &verdict.failures);
        (mistake.into_iter())
            .chain(failures.map(|one| (Severity::FalseClaim, one)))
            .chain(self.program.remarks.iter().map(|one| (Severity::Remark, one)))
            .take(FINDINGS_LISTED)
            .map(|(severity, problem)| Finding { severity, problem: problem.clone() })
            .collect()
    }

    /// As [`uses_queues`], which is too slow to ask at each step.
    pub fn uses_queues(&self) -> (bool, bool) {
        self.uses_queues
    }

    pub(super) fn inspect(&self) -> Option<Subject> {
        let (key, stepper) = (self.selected.as_ref()?, self.timeline.shown()?);
        let scene = stepper.machine();
        let (object, count) = match key {
            NodeKey::Object(name) => (scene.object(name)?, 1),
            NodeKey::Fold { .. } => {
                let fold =
                    self.moment.as_ref()?.graph.nodes.iter().find(|node| node.key == *key)?;
                (fold.object, fold.count)
            }
        };
        let inspection = Inspection::of(object, scene);
        let is_reached = scene.heap().is_reached(object);
        Some(Subject {
            name: scene.object_name(inspection.header.label),
            count,
            verdict: self.view.verdict(inspection.reach, is_reached, stepper.step()),
            explanation: Explanation::of(&inspection),
            declaration: key.name().and_then(|name| declaration(name, scene)).cloned(),
        })
    }
}

/// Whether any line makes a finalizer, and whether any names a queue.
pub(super) fn uses_queues(program: &Program) -> (bool, bool) {
    program.statements.iter().fold((false, false), |(finalizes, queues), statement| {
        let (object, reference) = match &statement.kind {
            Kind::New(object) => (Some(object), None),
            Kind::Store { value: Value::New(object), reference, .. } => {
                (Some(object), reference.as_ref())
            }
            Kind::Store { reference, .. } => (None, reference.as_ref()),
            _ => (None, None),
        };
        (
            finalizes || object.is_some_and(|object| object.finalizer.is_some()),
            queues || reference.is_some_and(|reference| reference.queue.is_some()),
        )
    })
}
