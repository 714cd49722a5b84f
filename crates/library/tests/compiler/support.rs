//! Settings, scratch folders and reports.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, thread};

use crate::unit::Unit;

pub fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |it| it.parse().unwrap_or_else(|_| panic!("{name}: a number")))
}

pub fn seed() -> u64 {
    setting("HEAPLAB_SEED", 1) as u64
}

/// Keeps the items whose names contain one of the comma-separated words of `HEAPLAB_ONLY`.
pub fn chosen<T>(mut items: Vec<T>, name: impl Fn(&T) -> &str) -> Vec<T> {
    let only = env::var("HEAPLAB_ONLY").unwrap_or_default();
    items.retain(|item| only.split(',').any(|word| name(item).contains(word)));
    assert!(!items.is_empty(), "no case of this test matches HEAPLAB_ONLY={only}");
    items
}

/// An empty folder under `target`, left in place for a look after a failure.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiler").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn save(unit: &Unit, folder: &Path) {
    for file in &unit.files {
        write(&folder.join(&unit.name).join(&file.name), &file.text);
    }
}

/// Maps the items in order, working on two at a time.
pub fn in_pairs<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().unwrap().next();
    let worker = || {
        while let Some((item, result)) = next() {
            *result = Some(work(item));
        }
    };
    thread::scope(|scope| {
        scope.spawn(worker);
        worker();
    });
    results.into_iter().flatten().collect()
}

/// Takes the result of every case, and fails with all of the failures.
#[track_caller]
pub fn report(results: impl IntoIterator<Item = Result<(), String>>) {
    let results: Vec<_> = results.into_iter().collect();
    let total = results.len();
    let failures: Vec<String> = results.into_iter().filter_map(Result::err).collect();
    assert!(failures.is_empty(), "\n{}\n{} of {total} fail", failures.join("\n"), failures.len());
    println!("all {total} pass");
}

/// The start of `text`, on one line.
pub fn brief(text: &str, length: usize) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(length).collect()
}
