//! Puts a [`Message`] into a language, from the catalogues in `locales/`.

use std::borrow::Cow;

use heaplab_heap::message::{Argument, Message};
use heaplab_heap::objects::Strength;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::reachability::Reach;
use heaplab_timeline::step::Phase;

#[cfg(feature = "borrowed-words")]
thread_local! {
    static LENDER: std::cell::Cell<fn(&str) -> Option<String>> = const { std::cell::Cell::new(|_| None) };
}

/// Looks keys up elsewhere, so that a small build need fetch only its reader's language.
#[cfg(feature = "borrowed-words")]
pub fn borrow(lender: fn(&str) -> Option<String>) {
    LENDER.set(lender);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Simplified,
    Traditional,
}

/// A run of a sentence that is shown in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Code(String),
    Object(String),
}

impl Piece {
    pub fn text(&self) -> &str {
        let (Piece::Text(text) | Piece::Code(text) | Piece::Object(text)) = self;
        text
    }
}

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::Simplified, Language::Traditional];

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant"][self as usize]
    }

    /// Reads a browser's tag or a POSIX locale, such as `zh-TW` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.']);
        match (parts.next()?, parts.next()) {
            ("en", _) => Some(Language::English),
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Language::Traditional),
            ("zh", _) => Some(Language::Simplified),
            _ => None,
        }
    }

    /// The words for a key that has no holes.
    pub fn word(self, key: &str) -> String {
        self.template(key).into_owned()
    }

    /// The message as plain text.
    pub fn text(self, message: &Message) -> String {
        self.pieces(message).iter().map(Piece::text).collect()
    }

    pub fn pieces(self, message: &Message) -> Vec<Piece> {
        let mut pieces = Vec::new();
        self.fill(message, false, &mut pieces);
        pieces
    }

    /// As [`Language::pieces`], with a capital letter where a phrase opens it.
    pub fn sentence(self, message: &Message) -> Vec<Piece> {
        let mut pieces = self.pieces(message);
        if let Some(Piece::Text(text)) = pieces.first_mut()
            && let Some(initial) = text.get_mut(..1)
        {
            initial.make_ascii_uppercase();
        }
        pieces
    }

    /// An unknown key gives itself.
    fn template(self, key: &str) -> Cow<'_, str> {
        #[cfg(not(feature = "borrowed-words"))]
        return rust_i18n::t!(key, locale = self.tag());
        #[cfg(feature = "borrowed-words")]
        return LENDER.get()(key).map_or(Cow::Borrowed(key), Cow::Owned);
    }

    /// Holes are filled in one pass, so a reader's own text is never taken for a hole or for code.
    fn fill(self, message: &Message, in_code: bool, pieces: &mut Vec<Piece>) {
        let argument = |name: &str| message.arguments.iter().find(|(key, _)| *key == name);
        let is_one = matches!(argument("count"), Some((_, Argument::Text(count))) if count == "1");
        let singular = format!("{}_one", message.key);
        // Only English has singulars, and the others must not fall back to them.
        let singular = (is_one && self == Language::English)
            .then(|| self.template(&singular))
            .filter(|text| !text.ends_with(&singular));
        let template = singular.unwrap_or_else(|| self.template(message.key));

        for (index, stretch) in template.split('`').enumerate() {
            let in_code = in_code || index % 2 == 1;
            let mut parts = stretch.split("%{");
            push(parts.next().unwrap_or_default(), in_code, pieces);
            for part in parts {
                let (name, after) = part.split_once('}').unwrap_or((part, ""));
                match argument(name) {
                    Some((_, value)) => self.argument(value, in_code, pieces),
                    None => push(&format!("%{{{name}}}"), in_code, pieces),
                }
                push(after, in_code, pieces);
            }
        }
    }

    fn argument(self, argument: &Argument, in_code: bool, pieces: &mut Vec<Piece>) {
        match argument {
            Argument::Text(text) => push(text, in_code, pieces),
            Argument::Object(name) => pieces.push(Piece::Object(name.clone())),
            Argument::Phrase(phrase) => self.fill(phrase, in_code, pieces),
            Argument::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        let joint =
                            if index + 1 == items.len() { "word.and" } else { "word.comma" };
                        push(&self.template(joint), in_code, pieces);
                    }
                    self.argument(item, in_code, pieces);
                }
            }
        }
    }
}

fn push(text: &str, in_code: bool, pieces: &mut Vec<Piece>) {
    match (pieces.last_mut(), in_code) {
        _ if text.is_empty() => {}
        (Some(Piece::Code(last)), true) | (Some(Piece::Text(last)), false) => last.push_str(text),
        (_, true) => pieces.push(Piece::Code(text.to_owned())),
        (_, false) => pieces.push(Piece::Text(text.to_owned())),
    }
}

/// `32 B`, `256 KB`, `1.25 MB`. Rounded down, so that a space never looks full before it is.
pub fn size(bytes: Bytes) -> String {
    let power = (bytes.0.max(1).ilog2() / 10).min(3);
    let hundredths = (u128::from(bytes.0) * 100) >> (power * 10);
    let (whole, fraction) = (hundredths / 100, hundredths % 100);
    let fraction = match whole {
        0..10 => format!(".{fraction:02}"),
        10..100 => format!(".{}", fraction / 10),
        _ => String::new(),
    };
    let unit = ["B", "KB", "MB", "GB"][power as usize];
    format!("{whole}{} {unit}", fraction.trim_end_matches('0').trim_end_matches('.'))
}

/// Two sizes that a sentence compares: to the byte, if rounding would make them look the same.
pub fn sizes(first: Bytes, second: Bytes) -> [String; 2] {
    let look_alike = first != second && size(first) == size(second);
    [first, second]
        .map(|bytes| if look_alike { format!("{} B", count(bytes.0)) } else { size(bytes) })
}

/// `4,096`.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub fn space(space: SpaceId) -> Message {
    Message::new(["space.eden", "space.s0", "space.s1", "space.old"][space as usize])
}

pub fn reach(reach: Reach) -> Message {
    Message::new(match reach {
        Reach::Strong => "reach.strong",
        Reach::Soft => "reach.soft",
        Reach::Weak => "reach.weak",
        Reach::Finalizable => "reach.finalizable",
        Reach::Phantom => "reach.phantom",
        Reach::Garbage => "reach.garbage",
    })
}

pub fn strength(strength: Option<Strength>) -> Message {
    Message::new(match strength {
        None => "strength.strong",
        Some(Strength::Soft) => "strength.soft",
        Some(Strength::Weak) => "strength.weak",
        Some(Strength::Final) => "strength.final",
        Some(Strength::Phantom) => "strength.phantom",
    })
}

pub fn phase(phase: Phase) -> Message {
    Message::new(match phase {
        Phase::Build => "phase.build",
        Phase::Finalize => "phase.finalize",
        Phase::Repeat => "phase.repeat",
        Phase::Roots => "phase.roots",
        Phase::Copy => "phase.copy",
        Phase::Mark => "phase.mark",
        Phase::References => "phase.references",
        Phase::Swap => "phase.swap",
        Phase::Compact => "phase.compact",
    })
}
