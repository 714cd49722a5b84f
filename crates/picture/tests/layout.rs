//! Examples and hand-built graphs are drawn with nothing overlapping and nothing cut off.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use heaplab_picture::geometry::{Rect, point};
use heaplab_picture::graph::{Arrow, GraphPicture, Layout};
use heaplab_picture::strip::StripPicture;
use heaplab_picture::{Language, View};
use heaplab_scene::{MAX_MEMORY, Program, Scene};
use heaplab_timeline::moment::NodeKey;
use heaplab_timeline::{Advance, Moment, Stepper};

/// The graph's room on a phone, on a laptop with both panels open, and with both closed.
const SIZES: [(f32, f32); 3] = [(380.0, 412.0), (722.0, 411.0), (1262.0, 399.0)];
/// What the row of queues takes from that.
const TRAY: f32 = 26.0;

fn moments(text: &str) -> Vec<Moment> {
    let mut stepper = Stepper::new(Scene::new(Rc::new(Program::parse(text)), MAX_MEMORY));
    let mut budget = u64::MAX;
    let next = || (stepper.advance(&mut budget) == Advance::Stepped).then(|| Moment::of(&stepper));
    std::iter::from_fn(next).collect()
}

fn view((width, height): (f32, f32), language: Language) -> View {
    View { language, predict: false, width, height }
}

/// Plays each example from where it opens, and from its first line, and gathers what `check` finds.
fn assert_faultless(check: impl Fn(&GraphPicture, &Moment, &View) -> Vec<String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www/examples");
    let (mut faults, mut pictures) = (Vec::new(), 0);
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let (moments, opening) = (moments(&text), Program::parse(&text).opening_line().unwrap());
        let opens_at = moments.iter().rposition(|moment| moment.step().position.line <= opening);
        let tray = if text.contains(" queue ") || text.contains(" finalize") { TRAY } else { 0.0 };
        let sizes = SIZES.map(|(width, height)| (width, height - tray));
        for view in sizes.iter().flat_map(|&size| Language::ALL.map(|tongue| view(size, tongue))) {
            let mut layout = Layout::default();
            let fault = moments[opens_at.unwrap()..].iter().chain(&moments).find_map(|moment| {
                pictures += 1;
                let found = check(&GraphPicture::of(moment, &mut layout, &view), moment, &view);
                Some((moment.step().index, found)).filter(|(_, found)| !found.is_empty())
            });
            let name = path.file_name().unwrap();
            faults.extend(
                fault.map(|fault| format!("{name:?} {} {:?} {fault:?}", view.width, view.language)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(pictures > 1000);
}

fn overlaps(picture: &GraphPicture) -> Vec<String> {
    let mut boxes = vec![("roots".to_owned(), picture.panel.frame)];
    boxes.extend(picture.cards.iter().map(|card| (card.title.clone(), card.frame)));
    for arrow in &picture.arrows {
        boxes.push((format!("button of {}", arrow.key), arrow.button));
        boxes.push((format!("caption of {}", arrow.key), arrow.caption_box));
    }
    let pairs = (0..boxes.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let clashes =
        pairs.filter(|&(a, b)| boxes[a].1.grown(-1.0).overlap(boxes[b].1.grown(-1.0)) > 0.0);
    clashes.map(|(a, b)| format!("{} and {}", boxes[a].0, boxes[b].0)).collect()
}

fn arrows_that(picture: &GraphPicture, fault: &str, has: impl Fn(&Arrow) -> bool) -> Vec<String> {
    let faulty = picture.arrows.iter().filter(|arrow| has(arrow));
    faulty.map(|arrow| format!("{} {fault}", arrow.key)).collect()
}

fn through_cards(picture: &GraphPicture) -> Vec<String> {
    let is_on_a_card = |at| picture.cards.iter().any(|card| card.frame.grown(-1.0).contains(at));
    arrows_that(picture, "runs through a card", |arrow| arrow.curve.points(4.0).any(is_on_a_card))
}

fn off_screen(picture: &GraphPicture, view: &View) -> Vec<String> {
    arrows_that(picture, "is off screen", |arrow| arrow.extent.right() > view.width - 6.0)
}

/// Buttons that are off their own line or on another, and captions that are struck through.
fn confusions(picture: &GraphPicture) -> Vec<String> {
    let crosses = |line: &Arrow, rect: Rect| line.curve.points(2.0).any(|at| rect.contains(at));
    let lines = || picture.arrows.iter();
    let unclear = arrows_that(picture, "has an unclear button", |arrow| {
        lines().any(|line| crosses(line, arrow.button) != (line.key == arrow.key))
    });
    let struck = arrows_that(picture, "has its caption struck", |arrow| {
        lines().any(|line| crosses(line, arrow.caption_box.grown(-1.0)))
    });
    [unclear, struck].concat()
}

/// The last picture of a scene that was watched from its first line.
fn built(moments: &[Moment], view: &View) -> GraphPicture {
    let mut layout = Layout::default();
    let mut picture = GraphPicture::default();
    for moment in moments {
        picture = GraphPicture::of(moment, &mut layout, view);
    }
    picture
}

/// What a reader might drag together: up to 8 objects, and up to 3 arrows more than hold them.
fn hand_built(seed: u64) -> String {
    let mut state = seed;
    let mut roll = |sides: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % sides
    };
    let names = &["A", "B", "C", "D", "E", "F", "G", "H"][..1 + roll(8)];
    let (mut text, mut fields) = (String::new(), [0; 8]);
    for arrow in 0..names.len() + roll(4) {
        let holder = roll(arrow.clamp(1, names.len()));
        let place = if arrow == 0 || roll(5) == 0 {
            format!("{} r{arrow}", ["local", "static"][roll(2)])
        } else {
            fields[holder] += 1;
            format!("{}.ref{}", names[holder], fields[holder]).replace("ref1", "ref")
        };
        let strength = ["weak ", "soft "].get(roll(12)).unwrap_or(&"");
        let value = match names.get(arrow) {
            Some(name) => format!("new {name}{}", if roll(8) == 0 { " finalize" } else { "" }),
            None => names[roll(names.len())].to_owned(),
        };
        text += &format!("{place} = {strength}{value}\n");
    }
    text
}

#[test]
fn no_card_or_label_overlaps_another() {
    assert_faultless(|picture, _, _| overlaps(picture));
}

#[test]
fn no_arrow_runs_through_a_card() {
    assert_faultless(|picture, _, _| through_cards(picture));
}

#[test]
fn no_line_runs_through_a_caption_or_the_button_of_another() {
    assert_faultless(|picture, _, _| confusions(picture));
}

#[test]
fn a_halo_keeps_off_every_caption() {
    assert_faultless(|picture, _, _| {
        arrows_that(picture, "has its halo on a caption", |arrow| {
            let halo = Rect::around(arrow.button.center(), 24.0, 24.0);
            arrow.is_pointed_at
                && picture.arrows.iter().any(|it| it.caption_box.overlap(halo) > 0.0)
        })
    });
}

#[test]
fn awkward_small_graphs_are_drawn_clearly() {
    let scenes = [
        "local a = new A; A.me = A; A.too = weak A",
        "local a = new A; A.b = new B finalize; B.me = B",
        "local cart = new Cart; Cart.item = new Item finalize; Item.photo = new Photo; \
         static shop = new Shop",
        "new A; new B; new C; local a = A; A.ref = B; B.ref = A; B.ref2 = C; C.ref = C; \
         A.ref2 = B; A.ref3 = C",
        "local cart = new Cart; static shop = new Shop; call work; local a = new A",
        "local a = new A; A.me = A; A.b = new B; B.c = new C; C.d = new D; D.a = A; \
         A.e = new E; A.f = new F",
    ];
    for scene in scenes {
        let moments = moments(&scene.replace("; ", "\n"));
        for view in SIZES.map(|size| view(size, Language::English)) {
            // As it grows, and as a link opens it.
            for it in [built(&moments, &view), built(&moments[moments.len() - 1..], &view)] {
                let faults =
                    [overlaps(&it), through_cards(&it), off_screen(&it, &view), confusions(&it)];
                assert!(faults.concat().is_empty(), "{scene} at {}: {faults:?}", view.width);
            }
        }
    }
}

/// Some knots leave no clear spot in a phone's gutters, so confusions are only kept rare.
#[test]
fn random_hand_built_graphs_are_drawn_clearly() {
    let (mut faults, mut confused, mut arrows) = (Vec::new(), Vec::new(), 0);
    for seed in 0..150 {
        let moments = moments(&hand_built(seed));
        for view in SIZES.map(|size| view(size, Language::English)) {
            let it = built(&moments, &view);
            let tell = |fault| format!("seed {seed} at {}: {fault}", view.width);
            let found = [overlaps(&it), through_cards(&it), off_screen(&it, &view)].concat();
            faults.extend(found.into_iter().map(tell));
            confused.extend(confusions(&it).into_iter().map(tell));
            arrows += it.arrows.len();
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(confused.len() * 100 <= arrows, "of {arrows} arrows: {confused:#?}");
}

#[test]
fn a_self_reference_is_a_loop_that_stands_clear_of_its_card() {
    for seed in 0..30 {
        let moments = moments(&(hand_built(seed) + "A.me = A"));
        for view in SIZES.map(|size| view(size, Language::English)) {
            let picture = built(&moments, &view);
            let card = picture.cards.iter().find(|card| card.title == "A").unwrap().frame;
            let curve = picture.arrows.iter().find(|it| it.key.ends_with("A.me")).unwrap().curve;
            assert!(curve.points(2.0).all(|at| !card.grown(-1.0).contains(at)), "{seed}");
            assert!(curve.points(2.0).any(|at| !card.grown(15.0).contains(at)), "{seed}");
        }
    }
}

#[test]
fn everything_fits_without_shrinking_and_no_word_is_shortened() {
    assert_faultless(|picture, _, view| {
        let Rect { width, height, .. } = picture.bounds;
        let too_large = (width > view.width - 6.0 || height > view.height - 6.0)
            .then(|| format!("{width} by {height}"));
        let cards = picture.cards.iter().flat_map(|card| card.details.iter().chain([&card.title]));
        let arrows =
            picture.arrows.iter().flat_map(|arrow| arrow.captions.iter().map(|(text, _)| text));
        let roots = picture
            .panel
            .groups
            .iter()
            .flat_map(|group| group.rows.iter().map(|row| &row.text).chain([&group.heading]));
        cards
            .chain(arrows)
            .chain(roots)
            .filter(|text| text.contains('…'))
            .cloned()
            .chain(too_large)
            .collect()
    });
}

#[test]
fn blocks_lie_inside_their_spaces_and_a_named_one_is_always_visible() {
    assert_faultless(|_, moment, view| {
        let strip = StripPicture::of(moment, view);
        let faulty = strip.blocks.iter().filter(|block| {
            let (room, frame) = (strip.spaces[block.space as usize].frame, block.frame);
            frame.x < room.x
                || frame.right() > room.right()
                || (block.name.is_some() && frame.width < 4.0)
        });
        faulty.map(|block| block.key.clone()).collect()
    });
}

#[test]
fn a_card_stays_where_it_stood_or_was_put() {
    let moments =
        moments("local a = new A\nlocal b = new B\nA.x = new C\nlocal a = null\ngc full\n");
    let (view, mut layout) = (view(SIZES[1], Language::English), Layout::default());
    let put = point(420.0, 250.0);
    layout.pin(&NodeKey::Object("A".into()), put, &view);
    let mut corner = |moment, name: &str| {
        let cards = GraphPicture::of(moment, &mut layout, &view).cards;
        cards.into_iter().find(|card| card.title == name).map(|card| card.frame.corner())
    };
    let first = corner(&moments[1], "B");
    for moment in &moments[1..] {
        assert_eq!(corner(moment, "B"), first);
        assert!(corner(moment, "A").is_none_or(|at| (at - put).length() < 0.1));
    }
}

#[test]
fn a_long_chain_winds_into_the_shape_of_the_view() {
    let moments = moments("local a = new N0\nrepeat 149\nN$(i-1).next = new N$i\nend\n");
    let view = view(SIZES[2], Language::English);
    let picture = GraphPicture::of(moments.last().unwrap(), &mut Layout::default(), &view);
    let shape = (picture.bounds.width / picture.bounds.height) / (view.width / view.height);
    assert_eq!(picture.cards.len(), 150);
    assert!((0.7..1.4).contains(&shape), "{shape}");
}
