use heaplab_listing::jar::{Budget, Class, MAX_BYTES, MAX_ENTRIES, read, write};

use super::*;

fn classes() -> Vec<Class> {
    [("farm/Hen", HEN), ("farm/蛋", NEST)]
        .map(|(name, bytes)| Class { name: name.into(), bytes: bytes.into() })
        .into()
}

fn refusal(jar: &[u8]) -> &'static str {
    read("a.jar", jar, &mut Budget::default()).unwrap_err().key
}

/// Rewrites the inflated size that the directory declares for the first entry.
fn declare_size(jar: &mut [u8], size: usize) {
    let header = jar.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    jar[header + 24..][..4].copy_from_slice(&(size as u32).to_le_bytes());
}

#[test]
fn what_is_written_is_read_back() {
    assert_eq!(read("a.jar", &write(&classes()).unwrap(), &mut Budget::default()), Ok(classes()));
}

#[test]
fn an_entry_is_held_to_the_limit_and_to_the_size_that_it_declares() {
    let mut jar = write(&classes()).unwrap();
    declare_size(&mut jar, MAX_BYTES + 1);
    assert_eq!(refusal(&jar), "listing.jar.too_large");
    declare_size(&mut jar, 10);
    assert_eq!(refusal(&jar), "listing.jar.bad_entry");
    assert_eq!(refusal(HEN), "listing.jar.damaged");
}

#[test]
fn too_many_entries_are_refused() {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for number in 0..=MAX_ENTRIES {
        archive.new_dir(format!("{number}/").as_str()).create().unwrap();
    }
    assert_eq!(refusal(&archive.finish().unwrap()), "listing.jar.too_many");
}

#[test]
fn a_mutated_jar_is_refused_or_gives_sound_classes() {
    let (jar, mut random) = (write(&classes()).unwrap(), fastrand::Rng::with_seed(4));
    for _ in 0..2000 {
        let mut jar = jar.clone();
        let at = random.usize(..jar.len());
        jar[at] = random.u8(..);
        match read("a.jar", &jar, &mut Budget::default()) {
            Ok(found) => assert!(found.iter().all(|class| [HEN, NEST].contains(&&*class.bytes))),
            Err(refusal) => assert_worded(&refusal),
        }
    }
}
