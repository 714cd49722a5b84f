//! The log of collections that really ran, against HotSpot's log of the same program.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Log;
use heaplab_heap::units::Bytes;

use crate::program::Program;

#[test]
fn growing_heaps_log_what_hotspot_logs() {
    let runs: Vec<&str> = include_str!("recorded.txt").split("\n\n").skip(1).collect();
    assert!(runs.len() >= 8);
    for run in runs {
        let (title, recorded) = run.split_once('\n').unwrap();
        assert_eq!(log_of(title), recorded.lines().collect::<Vec<_>>(), "{title}");
    }
}

fn log_of(title: &str) -> Vec<String> {
    let [jdk, flags, steps] = title.split(" | ").collect::<Vec<_>>().try_into().unwrap();
    let mut program = Program::new(Jdk::from_number(jdk.parse().unwrap()).unwrap(), flags);
    for step in steps.split(' ') {
        match step {
            "gc" => program.full_gc(),
            size => _ = program.keep(Bytes::kb(size.parse().unwrap())),
        }
    }
    let mut log = Log::new(program.heap.config());
    let mut lines = log.opening();
    lines.extend(program.pauses.iter().flat_map(|pause| log.pause(pause)));
    lines.iter().map(|line| without_times(line.to_string().trim_end())).collect()
}

/// Only a time has a decimal point.
fn without_times(line: &str) -> String {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let runs = line.as_bytes().chunk_by(|a, b| is_numeric(a) == is_numeric(b));
    runs.map(|run| str::from_utf8(run).unwrap())
        .map(|run| if run.contains('.') && run != "." { "T" } else { run })
        .collect()
}
