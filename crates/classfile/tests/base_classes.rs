//! The class files of real JDKs: `java.base`, or `rt.jar` on JDK 8.

use std::path::Path;

use heaplab_classfile::ClassFile;
use heaplab_jdks::{Jdk, RELEASES, output};

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn every_base_class_is_written_back_byte_for_byte() {
    let source = Path::new("tests/BaseClasses.java");
    let mut failures = Vec::new();
    for release in RELEASES {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("base-{release}"));
        let printed = output(&mut Jdk::find(release).driver(source, &folder));
        let (mut rest, mut count) = (&printed[..], 0);
        while let (Some(path), Some(bytes)) = (take(&mut rest), take(&mut rest)) {
            count += 1;
            if let Err(cause) = round_trip(bytes) {
                failures.push(format!("JDK {release}, {}: {cause}", String::from_utf8_lossy(path)));
            }
        }
        println!("JDK {release}: {count} classes");
        assert!(count > 5_000, "JDK {release} gave only {count} classes");
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn round_trip(bytes: &[u8]) -> Result<(), String> {
    let class = ClassFile::read(bytes).map_err(|error| format!("{error:?}"))?;
    let written = class.write().map_err(|error| format!("{error:?}"))?;
    if written == bytes { Ok(()) } else { Err("other bytes were written".into()) }
}

/// Takes a length, and that many bytes.
fn take<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_be_bytes(rest.split_off(..4)?.try_into().ok()?);
    rest.split_off(..length as usize)
}
