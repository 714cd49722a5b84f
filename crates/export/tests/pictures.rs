//! Scenes in, and pictures read back by an XML parser and a GIF decoder.

use std::rc::Rc;

use heaplab_export::{
    GifWriter, Image, MAX_FRAMES, MAX_STEPS, Options, Panel, Recorder, Reel, Subject, Theme,
};
use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::examples::Example;
use heaplab_picture::geometry::point;
use heaplab_picture::graph::Layout;
use heaplab_scene::{MAX_MEMORY, Program, Scene, lines};
use heaplab_timeline::Goal;
use roxmltree::{Document, Node};

const END: Subject = Subject::Moment(Goal::End);
const RUN: Subject = Subject::Run(Goal::Step(0));
const COLLECTION: &str = "local a = new Kept 256k\nnew Junk 256k\ngc minor";

fn record_with(
    text: &str,
    subject: Subject,
    layout: Layout,
    options: &Options,
) -> Result<Reel, Message> {
    let (scene, lines) =
        (Scene::new(Rc::new(Program::parse(text)), MAX_MEMORY), Vec::from_iter(lines(text)));
    let mut recorder = Recorder::new(scene, &lines, subject, layout, options);
    // In small slices, as the page works.
    let reel = std::iter::repeat_with(|| recorder.work(50)).flatten().next().unwrap();
    assert_eq!(recorder.ending().unwrap().verdict().mistake, None);
    reel
}

fn record(text: &str, subject: Subject, options: &Options) -> Reel {
    record_with(text, subject, Layout::default(), options).unwrap()
}

fn only(panel: Panel) -> Options {
    Options { panels: vec![panel], ..Options::default() }
}

/// What each `<text>` says.
fn texts(image: &Image) -> Vec<String> {
    let document = Document::parse(&image.svg).unwrap();
    let words =
        |text: Node| text.descendants().filter(Node::is_text).flat_map(|it| it.text()).collect();
    document.descendants().filter(|node| node.has_tag_name("text")).map(words).collect()
}

fn count(image: &Image, words: &str) -> usize {
    texts(image).iter().filter(|text| *text == words).count()
}

/// The transform of the card with this title.
fn place(image: &Image, title: &str) -> Option<String> {
    let document = Document::parse(&image.svg).unwrap();
    let title = document
        .descendants()
        .find(|node| node.has_tag_name("text") && node.text() == Some(title))?;
    Some(title.ancestors().flat_map(|node| node.attribute("transform")).collect())
}

#[test]
fn every_example_is_plain_svg_in_every_language() {
    let allowed = ["svg", "title", "desc", "g", "rect", "path", "text", "tspan"];
    for (example, language) in Example::all().flat_map(|it| Language::ALL.map(|tag| (it, tag))) {
        let options = Options { language, panels: Panel::ALL.into(), ..Options::default() };
        let image = record(example.source(), END, &options).image();
        for node in Document::parse(&image.svg).unwrap().descendants().filter(Node::is_element) {
            assert!(allowed.contains(&node.tag_name().name()), "{node:?}");
            assert!(!node.has_attribute("style") && !node.has_attribute("class"), "{node:?}");
        }
        assert_eq!(count(&image, &language.word("graph.roots")), 1, "{}", example.name());
        assert_eq!(count(&image, &language.word("graph.add")), 0, "{}", example.name());
    }
}

#[test]
fn a_caption_stays_text() {
    let captions = [
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("]]> &amp; \"</text>\" <!--", "]]> &amp; \"</text>\" <!--"),
        ("a\u{1b}b\u{ffff}c\u{202e}d", r"a\u001bb\uffffc\u202ed"),
    ];
    for (caption, shown) in captions {
        let image = record(&format!("say {caption}"), END, &only(Panel::Sentence)).image();
        assert_eq!(texts(&image), [shown]);
    }
}

#[test]
fn a_caption_is_wrapped_and_loses_nothing() {
    for caption in ["many words ".repeat(30) + "end", "对象，".repeat(60), "x".repeat(300)] {
        let lines = texts(&record(&format!("say {caption}"), END, &only(Panel::Sentence)).image());
        assert_eq!(lines.concat(), caption);
        assert!(lines.len() >= 4, "{lines:?}");
        assert!(lines.iter().all(|line| !line.starts_with(['，', ' '])), "{lines:?}");
    }
}

#[test]
fn an_endless_caption_is_cut_short() {
    let image =
        record(&format!("say {}", "word ".repeat(100_000)), END, &only(Panel::Sentence)).image();
    assert!(texts(&image).last().unwrap().ends_with('…'));
    assert!(image.svg.len() < 10_000);
}

#[test]
fn a_caption_is_translated() {
    let options = Options { language: Language::Traditional, ..only(Panel::Sentence) };
    assert_eq!(
        texts(&record("say heap\n#zh-Hans 堆\n#zh-Hant 堆積", END, &options).image()),
        ["堆積"]
    );
}

#[test]
fn a_panel_can_stand_alone() {
    let signs = ["GC roots", "from", "Done. ", "[DefNew", "Survivors"];
    for (panel, own) in Panel::ALL.into_iter().zip(signs) {
        let texts = texts(&record(COLLECTION, END, &only(panel)).image());
        let shows = |sign: &&str| {
            texts
                .iter()
                .any(|text| if *sign == "from" { text == sign } else { text.contains(sign) })
        };
        assert_eq!(Vec::from_iter(signs.into_iter().filter(shows)), [own]);
    }
}

#[test]
fn the_print_strip_has_the_garbage_before_and_during_but_not_after() {
    let image = record(COLLECTION, Subject::Collection(Goal::End), &only(Panel::Graph)).image();
    let mut texts = texts(&image);
    texts.retain(|text| text.ends_with("the collection") || text == "Junk");
    let [before, during, after] =
        ["Before", "During", "After"].map(|when| format!("{when} the collection"));
    assert_eq!(texts, [&before, "Junk", &during, "Junk", &after]);
}

#[test]
fn the_print_strip_takes_the_latest_collection_or_else_the_first() {
    let text = "new First 1m\ngc minor\nnew Second 1m\ngc minor";
    for (line, name) in [(1, "First"), (3, "First"), (4, "Second")] {
        let reel = record(text, Subject::Collection(Goal::after(line)), &only(Panel::Graph));
        assert_eq!(count(&reel.image(), name), 2, "line {line}");
    }
    let none = record_with(
        "new A",
        Subject::Collection(Goal::End),
        Layout::default(),
        &Options::default(),
    );
    assert_eq!(none.err().unwrap().key, "export.no_collection");
}

#[test]
fn a_dragged_card_stands_where_it_was_put_and_a_far_one_shrinks_the_graph() {
    let pinned = |cell| {
        let layout = Layout::with_pins([("A".into(), cell)].into());
        record_with("new A", END, layout, &only(Panel::Graph)).unwrap().image()
    };
    assert!(place(&pinned(point(1.0, 2.0)), "A").unwrap().starts_with("translate(376.0 215.0)"));
    assert!(pinned(point(0.0, 1000.0)).height < 4 * Options::WIDTH);
}

#[test]
fn frames_have_one_size_and_cards_stay_put() {
    let text =
        "local a = new Kept\nKept.b = new B\nB.c = new C\nC.d = new D\nlocal a = null\ngc full";
    let reel = record(text, RUN, &only(Panel::Graph));
    let images = Vec::from_iter(reel.frames().into_iter().map(|frame| reel.frame(frame)));
    assert!(images.iter().all(|image| image.height == images[0].height));
    let places = Vec::from_iter(images.iter().filter_map(|image| place(image, "B")));
    assert!(places.len() > 3 && places.iter().all(|place| *place == places[0]), "{places:?}");
}

#[test]
fn a_longer_caption_stays_longer() {
    let frames =
        record(&format!("say Hi\nsay {}\nsay Bye", "word ".repeat(30)), RUN, &Options::default())
            .frames();
    assert!(frames[1].delay >= 100 && frames[2].delay > 700, "{frames:?}");
}

#[test]
fn only_a_block_that_moves_flies() {
    let flights = |text| {
        let frames = record(text, RUN, &Options::default()).frames();
        frames.windows(2).filter(|pair| pair[0].delay < 100 && pair[1].delay >= 100).count()
    };
    assert_eq!(flights(COLLECTION), 1);
    // The WeakReference is copied, but not its referent.
    assert_eq!(flights("local a = weak new A 256k\ngc minor"), 0);
}

#[test]
fn a_long_run_is_thinned_and_keeps_its_captions() {
    let rounds =
        (0..40).map(|round| format!("local a = new A{round} 1m\ngc minor\nsay Round {round}\n"));
    let reel = record(&rounds.collect::<String>(), RUN, &Options::default());
    let frames = reel.frames();
    assert!(frames.len() <= MAX_FRAMES);
    assert_eq!(frames.iter().filter(|frame| frame.delay >= 100).count(), MAX_STEPS);
    let said = Vec::from_iter(frames.into_iter().flat_map(|frame| texts(&reel.frame(frame))));
    assert!((0..40).all(|round| said.contains(&format!("Round {round}"))));
    assert!(reel.omission().is_some());
    assert_eq!(record(COLLECTION, RUN, &Options::default()).omission(), None);
}

#[test]
fn a_gif_frame_holds_only_what_changed() {
    let (paper, ink) = ([0xff; 4], [0x17, 0x19, 0x1d, 0xff]);
    let mut marked = [paper; 80];
    (marked[23], marked[45]) = (ink, ink);
    let mut writer = GifWriter::new((10, 8), Theme::Light).unwrap();
    for pixels in [[paper; 80], marked, marked] {
        writer.add(pixels.concat(), 150).unwrap();
    }
    let (bytes, mut options) = (writer.finish().unwrap(), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames =
        Vec::from_iter(options.read_info(&*bytes).unwrap().into_iter().map(Result::unwrap));
    let boxes = frames.iter().map(|it| [it.left, it.top, it.width, it.height, it.delay]);
    assert_eq!(Vec::from_iter(boxes), [[0, 0, 10, 8, 150], [3, 2, 3, 3, 150], [0, 0, 1, 1, 150]]);
    assert_eq!(*frames[0].buffer, [paper; 80].concat());
    assert_eq!((&frames[1].buffer[..4], frames[1].buffer[7]), (&ink[..], 0));
}
