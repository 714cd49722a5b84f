//! Generation sizes, against those of the real JVMs.

use heaplab_heap::flags::configure;
use heaplab_heap::jdk::Jdk;

#[test]
fn generations_are_sized_as_on_hotspot() {
    let rows = include_str!("sizes.txt").lines().filter(|row| !row.starts_with('#'));
    let (mut checked, mut wrong) = (0, Vec::new());
    for row in rows {
        let mut cells = row.split('|').map(str::trim);
        let flags: Vec<&str> = cells.next().unwrap().split(' ').collect();
        for (jdk, measured) in Jdk::ALL.into_iter().zip(cells).filter(|&(_, cell)| cell != "-") {
            let ours = configure(jdk, &flags).map_or("refused".to_string(), |configured| {
                let (young, old) = (configured.config.young, configured.config.old);
                let sizes = [young.initial, young.max, old.initial, old.max];
                sizes.map(|size| (size.0 / 1024).to_string()).join(" ")
            });
            checked += 1;
            if ours != measured {
                wrong.push(format!("{} on {jdk}: {ours}, not {measured}", flags.join(" ")));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(checked > 500, "only {checked} cases were read");
}
