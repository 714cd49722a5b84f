//! Every step of every example is drawn with nothing overlapping and nothing cut off.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use heaplab_picture::geometry::{Rect, point};
use heaplab_picture::graph::{GraphPicture, Layout};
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

#[test]
fn no_card_or_label_overlaps_another() {
    assert_faultless(|picture, _, _| {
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
    });
}

#[test]
fn no_arrow_runs_through_a_card() {
    assert_faultless(|picture, _, _| {
        let is_on_a_card =
            |at| picture.cards.iter().any(|card| card.frame.grown(-1.0).contains(at));
        let crossing =
            picture.arrows.iter().filter(|arrow| arrow.curve.points(4.0).any(is_on_a_card));
        crossing.map(|arrow| arrow.key.clone()).collect()
    });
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
