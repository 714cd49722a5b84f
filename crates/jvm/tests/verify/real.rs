//! Asks real JDKs, through the Java programs that other crates' tests use.

use std::path::{Path, PathBuf};
use std::thread;

use heaplab_heap::jdk::Jdk;
use heaplab_jdks::{Entries, output};
use heaplab_jvm::verify::Refusal;

use crate::world::Class;

pub fn base_classes(jdk: Jdk) -> Vec<Class> {
    let source = Path::new("../classfile/tests/BaseClasses.java");
    let printed = output(&mut heaplab_jdks::Jdk::find(jdk as u8).driver(source, &folder(jdk)));
    let (mut rest, mut classes) = (&printed[..], Vec::new());
    while !rest.is_empty() {
        let path = String::from_utf8_lossy(take(&mut rest));
        let name = path.trim_start_matches("/modules/java.base").trim_start_matches('/');
        classes.push((name.trim_end_matches(".class").to_owned(), take(&mut rest).to_vec()));
    }
    classes.retain(|(name, _)| name != "module-info");
    classes
}

/// What HotSpot throws, as text, when it links the first class of each job.
pub fn link_all(jdk: Jdk, jobs: &[Vec<&Class>]) -> Vec<Option<String>> {
    let entries = jobs.iter().map(|job| job.iter().copied().cloned().collect());
    let answers = heaplab_jdks::Jdk::find(jdk as u8).judge("link", entries, &folder(jdk));
    let thrown = |(job, answer): (&Vec<&Class>, Entries)| {
        let (name, thrown) = answer.first()?;
        (*name == job[0].0).then(|| String::from_utf8_lossy(thrown).into())
    };
    jobs.iter().zip(answers).map(thrown).collect()
}

/// As `Throwable.toString` gives it.
pub fn thrown(refusal: &Refusal) -> String {
    format!("{}: {}", refusal.error.replace('/', "."), refusal.message)
}

pub fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or("")
}

/// Tests run at the same time, each on a thread named after it.
fn folder(jdk: Jdk) -> PathBuf {
    let test = thread::current().name().unwrap_or("main").replace("::", "-");
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("verify/{test}/{jdk}"))
}

fn take<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let length = u32::from_be_bytes(rest.split_off(..4).unwrap().try_into().unwrap());
    rest.split_off(..length as usize).unwrap()
}
