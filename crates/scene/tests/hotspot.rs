//! Scenes whose every claim was read from the memory of a real HotSpot.

use std::fs;
use std::path::Path;

use heaplab_scene::Scene;

#[test]
fn every_recorded_claim_holds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenes");
    let (mut scenes, mut claims, mut wrong) = (0, 0, Vec::new());
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "heap") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let verdict = Scene::check(&text).verdict().clone();
        if let Some(problem) = verdict.mistake.iter().chain(&verdict.failures).next() {
            wrong.push(format!("{}: {problem:?}", path.display()));
        }
        assert_eq!(verdict.claims as usize, text.matches("\nexpect ").count(), "{wrong:#?}");
        scenes += 1;
        claims += verdict.claims;
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(
        scenes >= 188 && claims >= 10188,
        "only {scenes} scenes with {claims} claims were found"
    );
}
