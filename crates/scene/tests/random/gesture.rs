//! A random gesture on what is on screen.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::Strength::{Phantom, Soft, Weak};
use heaplab_heap::units::Bytes;
use heaplab_scene::edit::{Anchor, Gesture};
use heaplab_scene::syntax::Finalizer;
use heaplab_timeline::Moment;
use heaplab_timeline::machine::RootKind;

use crate::generate::{Dice, pick};

pub fn roll(dice: Dice, moment: &Moment) -> Gesture {
    let flags =
        ["-Xmx2m", "-Xms9m", "-Xmn64k", "-XX:SurvivorRatio=1", "-XX:+PrintGCTimeStamps", "x"];
    let kind = pick(dice[1], &RootKind::ALL);
    let mut gestures = vec![
        Gesture::Create,
        Gesture::Garbage,
        Gesture::Fill,
        Gesture::Call,
        Gesture::Return,
        Gesture::MinorGc,
        Gesture::FullGc,
        Gesture::RunFinalizer,
        Gesture::Poll("Q".into()),
        Gesture::SetJdk(pick(dice[1], &Jdk::ALL)),
        Gesture::SetFlag(pick(dice[1], &flags).into()),
        Gesture::RemoveFlag(pick(dice[1], &["MaxHeapSize", "InitialHeapSize", "NewSize"])),
        Gesture::Connect { from: Anchor::NewRoot(kind), to: None },
    ];
    let names: Vec<_> = moment.graph.nodes.iter().filter_map(|node| node.key.name()).collect();
    if !names.is_empty() {
        let [name, other] = [dice[2], dice[3]].map(|die| pick(die, &names).clone());
        let finalizers = [Finalizer::Plain, Finalizer::Block, Finalizer::Resurrect(())];
        gestures.extend([
            Gesture::Connect { from: Anchor::Object(name.clone()), to: None },
            Gesture::Connect { from: Anchor::Object(name.clone()), to: Some(other.clone()) },
            Gesture::Connect { from: Anchor::NewRoot(kind), to: Some(other.clone()) },
            Gesture::Connect { from: Anchor::Root(kind, "x".into()), to: Some(other) },
            Gesture::Resize(name.clone(), Bytes(pick(dice[1], &[8, 17, 1 << 19, 1 << 30]))),
            Gesture::SetFinalizer(name, finalizers.get(usize::from(dice[1] % 4)).copied()),
        ]);
    }
    if !moment.graph.edges.is_empty() {
        let slot = pick(dice[2], &moment.graph.edges).slot;
        let strengths = [None, Some(Soft), Some(Weak), Some(Phantom)];
        gestures.extend(strengths.map(|strength| Gesture::SetStrength(slot, strength)));
        gestures.extend([true, false].map(|attach| Gesture::SetQueue(slot, attach)));
        gestures.push(Gesture::Cut(slot));
    }
    pick(dice[0], &gestures)
}
