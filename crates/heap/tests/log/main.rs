//! The GC log, to the character. Outside `recorded`, the pauses are built by hand, and each line
//! has the form that HotSpot 8u472, 17.0.15, 21.0.10 or 25.0.2 gives a pause of the same kind.

mod classic;
mod pauses;
#[path = "../program/mod.rs"]
mod program;
mod recorded;
mod unified;

use heaplab_heap::flags::configure;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::{Line, Log};
use heaplab_heap::report::Pause;

fn log(jdk: Jdk, flags: &str) -> Log {
    Log::new(&configure(jdk, &flags.split_whitespace().collect::<Vec<_>>()).unwrap().config)
}

fn text(lines: Vec<Line>) -> Vec<String> {
    lines.iter().map(Line::to_string).collect()
}

/// Everything that a run with one pause logs, short of its exit.
fn logged(jdk: Jdk, flags: &str, pause: Pause) -> Vec<String> {
    let mut log = log(jdk, flags);
    text([log.opening(), log.pause(&pause)].concat())
}

#[test]
fn every_figure_has_a_meaning() {
    for jdk in Jdk::ALL {
        let flags = match jdk {
            Jdk::V8 => "-XX:+PrintGCDetails -XX:+PrintTenuringDistribution -XX:+PrintGCTimeStamps",
            _ => "-Xlog:gc*=trace::t,u,um,un,hn,p,ti,l,tg",
        };
        let mut log = log(jdk, flags);
        let pauses = [pauses::minor(), pauses::abandoned(), pauses::failed(), pauses::growing()];
        let mut lines: Vec<Line> = pauses.iter().flat_map(|pause| log.pause(pause)).collect();
        lines.extend(log.exit(&pauses::at_exit(), true, 0));
        assert!(lines.len() > 10);
        for span in lines.iter().flat_map(|line| &line.spans) {
            let has_figure = span.text.contains(|c: char| c.is_ascii_digit());
            assert!(span.meaning.is_some() || !has_figure, "{}", span.text);
        }
    }
}
