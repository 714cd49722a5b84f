//! Files as people really have them, and terminals and pipes.

use std::io::{BufRead, BufReader, Write};

use crate::{CYCLE, Outcome, assert_has, command, file, heaplab};

const CHINESE: &str = "gc minor\nlocal a = new 缓存\nexpect 缓存 in eden\n";

#[test]
fn another_encoding_is_read_only_when_it_is_named() {
    let (gbk, ..) = encoding_rs::GBK.encode(CHINESE);
    assert_has(&heaplab(&["run", "-", "--encoding", "gbk"], &gbk).stdout, "缓存 (32 B)");
    let outcome = heaplab(&["check", "-"], &gbk);
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "<stdin>:2: the file is not UTF-8");
    assert_has(&outcome.stderr, "--encoding");
}

#[test]
fn a_byte_order_mark_decides_the_encoding() {
    let text = format!("\u{feff}{}", CHINESE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = heaplab(&["run", "-"], CHINESE).stdout;
    assert_has(&plain, "1 of 1 claim holds");
    assert_eq!(heaplab(&["run", "-"], utf16).stdout, plain);
    assert_eq!(heaplab(&["run", "-", "--encoding", "big5"], text).stdout, plain);
}

#[test]
fn the_limit_is_exactly_4_mb() {
    assert_eq!(heaplab(&["check", "-"], "#".repeat(4 << 20)).code, 0);
    assert_eq!(heaplab(&["check", "-"], "#".repeat((4 << 20) + 1)).code, 2);
}

#[test]
fn endless_input_is_refused() {
    let mut child = command(&["check", "-"]).spawn().unwrap();
    let (mut stdin, chunk) = (child.stdin.take().unwrap(), "gc minor\n".repeat(1000));
    while stdin.write_all(chunk.as_bytes()).is_ok() {}
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "4 MB");
}

#[test]
fn a_folder_and_a_java_file_are_refused_by_name() {
    let outcome = heaplab(&["check", ".", file("Main.java", "class Main {}")], "");
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, ".: cannot be read");
    assert_has(&outcome.stderr, "Main.java: this command reads only scenes");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let scene = "say \u{1b}[2J\u{9b}\u{202e}\nlocal \u{7}x = new A\ngc \u{1b}]0;title\n";
    for call in [&["check", "-"][..], &["run", "-"], &["run", "-", "--json"], &["link", "-"]] {
        let outcome = heaplab(call, scene);
        let all = outcome.stdout + &outcome.stderr;
        assert_has(&all, "\\u001b]0;title");
        assert!(!all.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']), "{all:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_long_run_quietly() {
    let scene = file("long.heap", "repeat 9000000\ngc minor\nend");
    let mut child = command(&["run", scene]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_has(&first, "The heap is empty");
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
}

#[test]
fn a_closed_pipe_does_not_hide_a_false_claim_from_check() {
    let files = [file("first.heap", CYCLE), file("second.heap", "expect threshold 3")];
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&["check"]).args(files).stdout(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
}
