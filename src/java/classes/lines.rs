//! One line of each pane.

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_listing::{Kind, Listing, Lit, Row};
use heaplab_picture::Language;
use yew::prelude::*;

use crate::java::explorer::{BYTES_PER_LINE, Entry, Explorer};
use crate::player::{prose, state};

type Draw = Callback<(usize, String), Html>;

pub fn rows(explorer: &Explorer, entries: Rc<[Entry]>, language: Language) -> Draw {
    let (listing, lit) = (explorer.listing.clone(), explorer.lit.clone());
    Callback::from(move |(line, id): (usize, String)| {
        let Entry { row: position, is_meaning } = entries[line];
        let (row, at, glow) = (&listing.rows[position], position.to_string(), glow(&lit, position));
        if is_meaning {
            let meaning = prose::message(&row.meaning, language, &Callback::noop());
            let class = classes!("gloss", glow, row.label.is_empty().then_some("of-member"));
            return html! { <div key={line} {class} data-at={at} aria-hidden="true">{ meaning }</div> };
        }
        let (class, content) = columns(row);
        let previous = position.checked_sub(1).and_then(|above| listing.rows[above].line);
        let source_line =
            row.line.filter(|&it| row.kind == Kind::Instruction && previous != Some(it));
        let source_line =
            source_line.map(|it| language.text(&Message::new("tab.line.short").with("line", it)));
        html! {
            <div key={line} {id} class={classes!(class, glow)} data-at={at} role="option" aria-selected={state(lit.chosen.contains(&position))}>
                { content }
                if let Some(text) = source_line { <span class="origin">{ text }</span> }
            </div>
        }
    })
}

fn columns(row: &Row) -> (&'static str, Html) {
    let Row { label, name, operands, gist, comment, .. } = row;
    let column = |class: &'static str, text: &str| html! { if !text.is_empty() { <span {class}>{ text }</span>{ " " } } };
    match row.kind {
        Kind::Class | Kind::Member { .. } => {
            ("declaration", html! { <>{ column("rest", gist) }{ column("badge", operands) }</> })
        }
        Kind::Constant(_) => {
            let references = if comment.is_empty() { "" } else { operands };
            let parts =
                [("at", label.as_str()), ("op", name), ("rest", gist), ("operands", references)];
            ("constant", parts.into_iter().map(|(class, text)| column(class, text)).collect())
        }
        Kind::Instruction => {
            let is_jump = !row.targets.is_empty() && !name.ends_with("switch");
            let operands = &format!("{}{operands}", if is_jump { "→ " } else { "" });
            let parts = [("at", label), ("op", name), ("operands", operands), ("rest", gist)];
            ("instruction", parts.into_iter().map(|(class, text)| column(class, text)).collect())
        }
        Kind::Case => ("aside", column("rest", &format!("{label:>16} → {operands}"))),
        _ => {
            let comment =
                if comment.is_empty() { String::new() } else { format!("  // {comment}") };
            let indentation = usize::from(row.depth.saturating_sub(u8::from(row.depth > 1)));
            ("aside", column("rest", &format!("{}{name}{comment}", "  ".repeat(indentation))))
        }
    }
}

fn glow(lit: &Lit, row: usize) -> Option<&'static str> {
    let levels = [(&lit.chosen, "lit"), (&lit.related, "tied"), (&lit.parts, "faint")];
    levels.into_iter().find(|(rows, _)| rows.contains(&row)).map(|(_, class)| class)
}

pub fn bytes(explorer: &Explorer) -> Draw {
    let (listing, lit) = (explorer.listing.clone(), explorer.lit.clone());
    Callback::from(move |(line, id): (usize, String)| {
        let start = line * BYTES_PER_LINE;
        let range = start..listing.bytes.len().min(start + BYTES_PER_LINE);
        let starts: Vec<_> = listing.item_starts(range.clone()).collect();
        let cell = |offset: usize| {
            let is_fault = listing.faults.iter().any(|fault| fault.offset == offset);
            let class = classes!(
                byte_glow(&listing, &lit, offset),
                starts.contains(&offset).then_some("first"),
                is_fault.then_some("wrong")
            );
            html! { <span {class} data-at={offset.to_string()}>{ format!("{:02x} ", listing.bytes[offset]) }</span> }
        };
        let letter = |&byte: &u8| {
            if byte == b' ' || byte.is_ascii_graphic() { char::from(byte) } else { '·' }
        };
        let is_lit = range.clone().any(|offset| byte_glow(&listing, &lit, offset) == Some("lit"));
        html! {
            <div key={line} {id} role="option" aria-selected={state(is_lit)}>
                <span class="at">{ format!("{start:04x} ") }</span>
                <span class="cells">{ for range.clone().map(cell) }</span>
                <span class="letters">{ listing.bytes[range].iter().map(letter).collect::<String>() }</span>
            </div>
        }
    })
}

fn byte_glow(listing: &Listing, lit: &Lit, offset: usize) -> Option<&'static str> {
    let is_in_chosen =
        lit.chosen.first().is_some_and(|&row| listing.rows[row].bytes.contains(&offset));
    let of_row = listing.row_at(offset).and_then(|row| glow(lit, row));
    match &lit.item {
        Some(item) if item.bytes.contains(&offset) => Some("lit"),
        Some(_) if is_in_chosen => Some("faint"),
        None if is_in_chosen => Some("lit"),
        _ => of_row,
    }
}
