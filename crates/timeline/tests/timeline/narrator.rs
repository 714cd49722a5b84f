//! A narrator tells what a search at each step would, with hardly any search.

use heaplab_timeline::moment::Story;
use heaplab_timeline::{Advance, Narrator, Stepper};

use crate::scene;

/// Narrates a scene, checking each story, and returns the number of searches.
#[track_caller]
fn searches(text: &str) -> u32 {
    let (mut stepper, mut narrator) = (Stepper::new(scene(text)), Narrator::default());
    while stepper.advance(&mut { u64::MAX }) == Advance::Stepped {
        assert_eq!(narrator.story(&stepper), Story::of(&stepper, None));
    }
    assert_eq!(stepper.machine().verdict().mistake, None);
    narrator.searches()
}

#[test]
fn ten_times_the_lines_take_no_more_searches() {
    // `#` stands for the round, and `@` for the one before.
    for round in [
        "N@.next = new N#",
        "local new_head = new N#; N#.next = N@; local head = N#",
        "N@.next = new N#; local head = N#",
        "local t = new N#; N#.next = N@; N0.first = N#",
        "N@.next = new N#; N#.previous = N@; N#.cache = weak new V#; gc minor",
        "call f; local t = new N# finalize; N0.last = soft N#; return",
        "N0.w = weak new N# queue q; gc full; poll q",
    ] {
        let [short, long] = [30, 300].map(|rounds| {
            let line =
                |n: u32| round.replace('#', &n.to_string()).replace('@', &(n - 1).to_string());
            let lines: Vec<_> = (1..=rounds).map(line).collect();
            searches(&format!("local head = new N0; {}", lines.join("; ")))
        });
        assert_eq!(short, long, "{round}");
    }
}

#[test]
fn a_tangle_of_every_strength_is_followed_through_any_change() {
    let mut seed = 1_u64;
    let mut roll = |sides: u64| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) % sides
    };
    let mut lines: Vec<_> = (0..30).map(|n| format!("new N{n}")).collect();
    lines.push("new N30 finalize".into());
    for _ in 0..20_000 {
        let place = match roll(10) {
            0 => format!("local r{}", roll(3)),
            _ => format!("N{}.f{}", roll(31), roll(2)),
        };
        let strength = ["", "", "", "", "soft ", "weak ", "phantom "][roll(7) as usize];
        lines.push(format!("{place} = {strength}N{}", roll(31)));
    }
    assert!(searches(&lines.join("; ")) < 10);
}
