use super::output::{MAX_OUTPUT, Output, Voice};

fn text(output: &Output) -> String {
    let pieces = output.blocks.iter().flat_map(|block| &block.pieces);
    pieces.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect()
}

#[test]
fn only_the_last_whole_lines_are_kept() {
    let mut output = Output::default();
    (0..300_000).for_each(|n| output.push(Voice::Out, format!("line {n}\n").as_bytes()));
    let text = text(&output);
    assert!(text.starts_with("line ") && text.ends_with("line 299999\n"));
    assert!((MAX_OUTPUT * 9 / 10..=MAX_OUTPUT).contains(&text.len()));
}

#[test]
fn a_long_line_is_never_cut_inside_a_character() {
    let line = "堆".repeat(20_000);
    for size in [1, 1000, line.len()] {
        let mut output = Output::default();
        line.as_bytes().chunks(size).for_each(|bytes| output.push(Voice::Err, bytes));
        assert!(output.blocks.len() > 1 && text(&output) == line, "in writes of {size}");
    }
}
