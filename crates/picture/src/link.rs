//! A scene and its view options as the fragment of a URL. `docs/page.md` gives the format.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use heaplab_heap::message::Message;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::Language;
use crate::geometry::{Point, point};

const VERSION: &str = "v1";
const MAX_INFLATED: usize = 4 << 20;
/// Pins are kept in thousandths of a grid cell, and at most this many from the origin.
const FARTHEST_PIN: i32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub text: String,
    /// A line, and how many steps into its statement.
    pub at: Option<(u32, usize)>,
    pub mark: Option<String>,
    pub predict: bool,
    pub language: Option<Language>,
    /// Cards that were put somewhere by hand, in grid cells.
    pub pins: BTreeMap<String, Point>,
}

impl Link {
    /// The fragment, without its `#`. The text comes last, so that a link that is cut off anywhere
    /// is known to be.
    pub fn encode(&self) -> String {
        self.around(&miniz_oxide::deflate::compress_to_vec(self.text.as_bytes(), 6))
    }

    /// A longer fragment that needs no compressor: the text is in deflate's stored blocks.
    pub fn encode_quickly(&self) -> String {
        let mut stored = Vec::new();
        for block in self.text.as_bytes().chunks(u16::MAX.into()).chain([&[][..]]) {
            let (is_last, length) = (block.is_empty(), block.len() as u16);
            stored.push(is_last.into());
            stored.extend([length, !length].map(u16::to_le_bytes).as_flattened());
            stored.extend(block);
        }
        self.around(&stored)
    }

    fn around(&self, deflated: &[u8]) -> String {
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.append_key_only(VERSION);
        pairs.extend_pairs(self.at.map(|(line, steps)| ("at", format!("{line}.{steps}"))));
        pairs.extend_pairs(self.mark.iter().map(|mark| ("mark", mark)));
        pairs.extend_pairs(self.predict.then_some(("predict", "1")));
        pairs.extend_pairs(self.language.map(|language| ("lang", language.tag())));
        for (name, cell) in &self.pins {
            let [x, y] = [cell.x, cell.y].map(|cells| (cells * 1000.0).round() as i32);
            pairs.append_pair("pin", &format!("{x}.{y}.{name}"));
        }
        // Chat programs drop a closing `-` or `_` from a link, so end on a letter.
        pairs.append_pair("scene", &(URL_SAFE_NO_PAD.encode(deflated) + "z")).finish()
    }

    /// Whether a fragment is meant as a link, of any version.
    pub fn is_link(fragment: &str) -> bool {
        let version = fragment.split('&').next().and_then(|first| first.strip_prefix('v'));
        version.is_some_and(|number| number.parse::<u32>().is_ok())
    }

    /// Options that it does not know are passed over, so that later releases may add some.
    pub fn decode(fragment: &str) -> Result<Link, Message> {
        let mut pairs = form_urlencoded::parse(fragment.as_bytes());
        if pairs.next().is_none_or(|(version, _)| version != VERSION) {
            return Err(Message::new("link.version"));
        }
        let (mut link, mut text) = (Link::default(), None);
        for (key, value) in pairs {
            match &*key {
                "at" => link.at = position(&value),
                "mark" => link.mark = Some(value.into_owned()),
                "predict" => link.predict = value != "0",
                "lang" => link.language = Language::from_tag(&value),
                "pin" => link.pins.extend(pin(&value)),
                "scene" => text = Some(inflate(&value)?),
                _ => {}
            }
        }
        Ok(Link { text: text.ok_or(Message::new("link.damaged"))?, ..link })
    }
}

fn position(value: &str) -> Option<(u32, usize)> {
    let (line, steps) = value.split_once('.').unwrap_or((value, "0"));
    Some((line.parse().ok()?, steps.parse().ok()?))
}

fn pin(value: &str) -> Option<(String, Point)> {
    let mut parts = value.splitn(3, '.');
    let mut cells = || {
        Some(parts.next()?.parse::<i32>().ok()?.clamp(-FARTHEST_PIN, FARTHEST_PIN) as f32 / 1000.0)
    };
    let cell = point(cells()?, cells()?);
    Some((parts.next()?.to_owned(), cell))
}

fn inflate(value: &str) -> Result<String, Message> {
    let damaged = || Message::new("link.damaged");
    let deflated = value.strip_suffix('z').and_then(|text| URL_SAFE_NO_PAD.decode(text).ok());
    let bytes = decompress_to_vec_with_limit(&deflated.ok_or_else(damaged)?, MAX_INFLATED + 1);
    match bytes {
        Ok(bytes) if bytes.len() <= MAX_INFLATED => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status != TINFLStatus::HasMoreOutput => Err(damaged()),
        _ => Err(Message::new("link.too_large")),
    }
}
