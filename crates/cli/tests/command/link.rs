use heaplab_picture::Language;
use heaplab_picture::link::Link;

use crate::{CYCLE, assert_has, command, feed, heaplab};

fn opened(stdout: &str, page: &str) -> Link {
    let (address, fragment) = stdout.trim_end().split_once('#').unwrap();
    assert_eq!(address, page);
    Link::decode(fragment).unwrap()
}

#[test]
fn the_link_holds_the_text_and_not_the_authors_locale() {
    let outcome = feed(command(&["link", "-"]).env("LANG", "zh_CN.UTF-8"), CYCLE);
    assert_eq!(outcome.code, 0);
    let link = opened(&outcome.stdout, "http://127.0.0.1:8080/");
    assert_eq!(link, Link { text: CYCLE.into(), ..Link::default() });
}

#[test]
fn a_mark_a_language_and_a_base_go_into_the_link() {
    let base = "https://example.org/lab/#old";
    let call = ["link", "-", "--mark", "before", "--lang", "zh-TW", "--base", base];
    let link = opened(&heaplab(&call, CYCLE).stdout, "https://example.org/lab/");
    assert_eq!(link.mark.as_deref(), Some("before"));
    assert_eq!(link.language, Some(Language::Traditional));
}

#[test]
fn there_is_no_link_to_a_missing_mark_or_to_a_mistake() {
    let outcome = heaplab(&["link", "-", "--mark", "befor"], CYCLE);
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert_has(&outcome.stderr, "Did you mean `before`?");
    let outcome = heaplab(&["link", "-"], "local a = Nobody");
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert_has(&outcome.stderr, "<stdin>:1:11: error: ");
}

#[test]
fn an_example_is_linked_as_its_reader_sees_it() {
    let outcome = heaplab(&["link", "-", "--lang", "zh"], "example weak");
    let weak = heaplab_api::resolve("example weak").unwrap().unwrap();
    assert_eq!(
        opened(&outcome.stdout, "http://127.0.0.1:8080/").text,
        weak.text(Language::Simplified)
    );
    let outcome = heaplab(&["link", "-"], "example waek");
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert_has(&outcome.stderr, "<stdin>:1:9: error: ");
    assert_has(&outcome.stderr, "Did you mean `weak`?");
}
