use heaplab_heap::objects::Strength;
use heaplab_picture::Language;
use heaplab_picture::geometry::point;

use super::*;

const CHAIN: &str = "local a = new A 256k\nA.next = new B 256k\ngc minor\n";

fn lab(text: &str) -> Lab {
    let view = View { language: Language::English, predict: false, width: 900.0, height: 400.0 };
    let mut lab =
        Lab::new(Version { text: text.into(), ..Version::default() }, Versions::default(), view);
    lab.work(|| true);
    lab
}

fn act(lab: &mut Lab, action: Action) {
    lab.apply(action);
    lab.work(|| true);
}

fn play_out(lab: &mut Lab) {
    while lab.dwell().is_some() {
        act(lab, Action::Tick);
    }
}

fn cards(lab: &Lab) -> Vec<&str> {
    let here =
        lab.drawing().unwrap().cards.iter().filter(|card| card.presence != Presence::Leaving);
    here.map(|card| &*card.key).collect()
}

#[test]
fn changing_an_arrow_before_a_collection_gives_the_other_outcome() {
    let mut lab = lab(CHAIN);
    assert_eq!(cards(&lab), ["A", "B"]);
    act(&mut lab, Action::Go(Move::To(Goal::after(2))));
    let slot = lab.moment().unwrap().graph.edges.last().unwrap().slot;
    act(&mut lab, Action::Gesture(Gesture::SetStrength(slot, Some(Strength::Weak))));
    act(&mut lab, Action::Gesture(Gesture::MinorGc));
    play_out(&mut lab);
    assert_eq!(&**lab.text(), CHAIN.replace("= new B", "= weak new B"));
    assert_eq!(cards(&lab), ["A"]);
}

#[test]
fn playing_pauses_at_each_caption_and_starts_over_at_the_end() {
    let mut lab = lab("new A\nsay One\nstart\nnew B\nsay Two\nnew C\n");
    let mut stops = vec![lab.line()];
    for _ in 0..3 {
        act(&mut lab, Action::TogglePlay);
        play_out(&mut lab);
        stops.push(lab.line());
    }
    assert_eq!(stops, [2, 5, 6, 5]);
}

#[test]
fn typing_above_the_shown_statement_comes_back_to_it_after_a_mistake() {
    let mut lab = lab(CHAIN);
    act(&mut lab, Action::Type(format!("ne\n{CHAIN}"), 1));
    assert_eq!(lab.findings()[0].severity, Severity::Mistake);
    act(&mut lab, Action::Type(format!("new C\n{CHAIN}"), 1));
    assert_eq!(lab.line(), 4);
    act(&mut lab, Action::Undo);
    assert_eq!(&**lab.text(), CHAIN);
}

#[test]
fn undoing_an_edit_moves_no_card_and_undoing_an_open_brings_the_pins_back() {
    let mut lab = lab(CHAIN);
    act(&mut lab, Action::Gesture(Gesture::Create));
    act(&mut lab, Action::Pin(NodeKey::Object("A".into()), point(500.0, 300.0)));
    let pins = lab.link().pins;
    act(&mut lab, Action::Undo);
    assert_eq!((&**lab.text(), &lab.link().pins), (CHAIN, &pins));

    act(&mut lab, Action::Open(Link { text: "new A\r\n".into(), ..Link::default() }));
    assert_eq!((&**lab.text(), lab.link().pins.len()), ("new A\n", 0));
    act(&mut lab, Action::Undo);
    assert_eq!((&**lab.text(), &lab.link().pins), (CHAIN, &pins));
    act(&mut lab, Action::Redo);
    assert_eq!(&**lab.text(), "new A\n");
}

#[test]
fn a_link_reopens_in_the_middle_of_a_collection() {
    let mut sender = lab(CHAIN);
    act(&mut sender, Action::Go(Move::To(Goal::Within { line: 3, steps: 2 })));
    let mut receiver = lab("");
    act(&mut receiver, Action::Open(Link::decode(&sender.link().encode()).unwrap()));
    assert_eq!(receiver.moment(), sender.moment());
}

#[test]
fn the_last_picture_stays_while_a_long_scene_runs() {
    let mut lab = lab(CHAIN);
    lab.apply(Action::Type("garbage 1000000\n".into(), 1));
    let mut slices = 0..3;
    assert!(!lab.work(|| slices.next().is_some()));
    assert!(lab.is_seeking());
    assert_eq!(cards(&lab), ["A", "B"]);
}

#[test]
fn a_caption_follows_the_language() {
    let mut lab = lab("say Look\n#zh-Hans 看\n");
    act(&mut lab, Action::SetLanguage(Language::Simplified));
    assert_eq!(lab.drawing().unwrap().sentence.text(), "看");
}
