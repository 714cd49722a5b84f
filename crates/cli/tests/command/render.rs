use std::fs;
use std::path::{Path, PathBuf};

use resvg::tiny_skia::Pixmap;

use crate::{CYCLE, Outcome, assert_has, command, feed};

/// An empty folder of the test's own.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("render").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// `call` is the output's name, and then any options.
fn render(folder: &Path, call: &str, scene: &str) -> Outcome {
    feed(command(&["render", "-", "-o"]).args(call.split(' ')).current_dir(folder), scene)
}

#[track_caller]
fn picture(folder: &Path, call: &str, scene: &str) -> Vec<u8> {
    let outcome = render(folder, call, scene);
    assert_eq!((outcome.code, &*outcome.stdout, &*outcome.stderr), (0, "", ""));
    fs::read(folder.join(call.split(' ').next().unwrap())).unwrap()
}

#[test]
fn an_svg_shows_the_last_moment_or_a_mark_or_the_collection() {
    let folder = folder("svg");
    let hens =
        |call| String::from_utf8(picture(&folder, call, CYCLE)).unwrap().matches(">Hen<").count();
    assert_eq!(hens("a.svg --panels graph"), 0);
    assert_eq!(hens("a.svg --panels graph,graph --mark before"), 1);
    assert_eq!(hens("a.SVG --panels graph --strip"), 2);
}

#[test]
fn a_png_has_the_size_and_the_theme_that_were_asked_for() {
    let call = "a.png --width 400 --scale 1.5 --theme dark --panels strip";
    let png = Pixmap::decode_png(&picture(&folder("png"), call, CYCLE)).unwrap();
    assert_eq!((png.width(), png.height()), (600, 162));
    assert_eq!(png.pixel(5, 5).unwrap().red(), 0x1a);
}

#[test]
fn a_gif_begins_at_start() {
    let folder = folder("gif");
    let frames = |scene| {
        let bytes = picture(&folder, "a.gif --scale 0.5 --panels sentence", scene);
        gif::Decoder::new(&*bytes).unwrap().into_iter().map(Result::unwrap).count()
    };
    assert_eq!(frames("new A\nnew B\nnew C"), 4);
    assert_eq!(frames("new A\nnew B\nstart\nnew C"), 2);
    assert_eq!(frames("new A\nnew B\nnew C\nstart"), 4);
}

/// Boxes in place of the characters would all look the same.
#[test]
fn chinese_is_drawn_or_else_refused() {
    let folder = folder("chinese");
    let draw = |scene| {
        let outcome = render(&folder, "a.png --panels sentence --scale 1", scene);
        fs::read(folder.join("a.png")).map_err(|_| outcome.stderr)
    };
    match draw("say 堆") {
        Ok(heap) => assert_ne!(heap, draw("say 栈").unwrap()),
        Err(refusal) => assert_has(&refusal, "No installed font has the character 堆"),
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let folder = folder("failures");
    let failures = [
        ("old.png", "new", "<stdin>:1:"),
        ("old.png --mark befor", CYCLE, "Did you mean `before`?"),
        ("old.png --strip", "new A", "no collection"),
        ("old.png --width 4000 --scale 8", CYCLE, "limit is 16 megapixels"),
        ("old.png --width 99999999", CYCLE, "320..=4000"),
        ("old.png --scale NaN", CYCLE, "0.25 to 8"),
        ("old.png --panels graf", CYCLE, "use graph, strip"),
        // No font has a character that Unicode keeps unassigned.
        ("old.png", "say \u{fdd0}", "(U+FDD0), so nothing was written"),
        ("new.gif --strip", CYCLE, "still picture"),
        ("new.jpg", CYCLE, "must end in .svg, .png or .gif"),
        ("nowhere/new.svg", CYCLE, "nowhere/new.svg: cannot be written"),
    ];
    fs::write(folder.join("old.png"), "old").unwrap();
    for (call, scene, complaint) in failures {
        let outcome = render(&folder, call, scene);
        assert_eq!(outcome.code, 2, "{call}");
        assert_has(&outcome.stderr, complaint);
        assert_eq!(fs::read(folder.join("old.png")).unwrap(), b"old", "{call}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{call}");
    }
}

#[test]
fn a_false_claim_is_told_and_the_picture_is_still_drawn() {
    let folder = folder("claim");
    let outcome = render(&folder, "a.svg", "new A\nexpect A collected");
    assert_eq!(outcome.code, 1);
    assert_has(&outcome.stderr, "<stdin>:2:");
    assert_has(&fs::read_to_string(folder.join("a.svg")).unwrap(), ">A<");
}
