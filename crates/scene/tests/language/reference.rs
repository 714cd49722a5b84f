//! The examples in `docs/scenes.md` do what they claim.

use crate::holds;

#[test]
fn every_example_in_the_reference_holds() {
    let reference = include_str!("../../../../docs/scenes.md").replace("\r\n", "\n");
    let examples: Vec<_> = reference.split("```heap\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        holds(example.split_once("```").expect("an unclosed block").0);
    }
}
