//! Many jobs in one JVM. `Judge.java` says what a job and its answer hold.

use std::fs;
use std::path::Path;

use crate::{Jdk, output};

/// Files, or the parts of an answer, each under its name.
pub type Entries = Vec<(String, Vec<u8>)>;

impl Jdk {
    /// The mode is `compile` or `link`. Nothing else may be using the folder.
    pub fn judge(
        &self,
        mode: &str,
        jobs: impl Iterator<Item = Entries>,
        folder: &Path,
    ) -> Vec<Entries> {
        let number = |it: usize| u32::try_from(it).unwrap().to_be_bytes();
        let (mut request, mut count) = (Vec::new(), 0);
        for job in jobs {
            count += 1;
            request.extend(number(job.len()));
            for part in job.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]) {
                request.extend(number(part.len()));
                request.extend(part);
            }
        }
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/Judge.java");
        let (mut judge, file) = (self.driver(&source, folder), folder.join("jobs"));
        fs::write(&file, request).expect("a file for the jobs");
        let printed = output(judge.arg(mode).arg(file));
        let rest = &mut &printed[..];
        let entry =
            |rest: &mut &[u8]| (String::from_utf8_lossy(take(rest)).into(), take(rest).into());
        (0..count).map(|_| (0..take_number(rest)).map(|_| entry(rest)).collect()).collect()
    }
}

fn take_number(rest: &mut &[u8]) -> usize {
    u32::from_be_bytes(rest.split_off(..4).unwrap().try_into().unwrap()) as usize
}

fn take<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let length = take_number(rest);
    rest.split_off(..length).unwrap()
}
