//! Picks installed fonts for resvg.
//!
//! resvg's own choice for a character that the first font lacks is any font that has it, of any
//! weight or script, and if there is none it draws a box in silence. This one goes down the
//! picture's list as a browser would, and remembers what it could not find.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use heaplab_heap::message::Message;
use resvg::usvg::fontdb::{Database, FaceInfo, Family, ID, Query, Style, Weight};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::{FontRef, MetadataProvider};

pub struct Fonts {
    database: Database,
    /// A [`FontKey`] is an index into these. Each is read once, when it is first drawn with.
    faces: Vec<(ID, OnceLock<Option<FontData>>)>,
    /// A GIF asks for the same characters in every frame.
    choices: Mutex<HashMap<(Font, char), Option<FontKey>>>,
    missing: OnceLock<char>,
}

impl Fonts {
    pub fn installed() -> Fonts {
        let mut database = Database::new();
        database.load_system_fonts();
        let faces = database.faces().map(|face| (face.id, OnceLock::new())).collect();
        Fonts { database, faces, choices: Mutex::default(), missing: OnceLock::new() }
    }

    /// Fails if some character so far had no font.
    pub fn check(&self) -> Result<(), Message> {
        self.missing.get().map_or(Ok(()), |&character| {
            let code = format!("U+{:04X}", u32::from(character));
            Err(Message::new("export.no_font").with("character", character).with("code", code))
        })
    }

    fn choose(&self, font: &Font, character: char) -> Option<FontKey> {
        let mut choices = self.choices.lock().expect("only one thread draws");
        let choice = choices.entry((font.clone(), character));
        let key = *choice.or_insert_with(|| self.search(font, character));
        if key.is_none() {
            self.missing.get_or_init(|| character);
        }
        key
    }

    /// The families that are named, in order, and then the rest, the most alike first.
    fn search(&self, font: &Font, character: char) -> Option<FontKey> {
        let (weight, style) = (Weight(font.weight()), Style::from(font.style()));
        let named = font.families().iter().filter_map(|family| {
            let FontFamily::Named(name) = family else { return None };
            let families = &[Family::Name(name)];
            self.database.query(&Query { families, weight, style, ..Query::default() })
        });
        let is_code = font.families().contains(&FontFamily::Monospace);
        let mut rest: Vec<&FaceInfo> = self.database.faces().collect();
        rest.sort_by_key(|face| {
            let name = &face.post_script_name;
            let looks = (face.style != style, !name.contains("Sans"), face.monospaced != is_code);
            (looks, face.weight.0.abs_diff(weight.0), name)
        });
        let mut candidates = named.chain(rest.iter().map(|face| face.id));
        let found = candidates.find(|&id| self.has(id, character))?;
        self.faces.iter().position(|(id, _)| *id == found).map(|index| FontKey(index as u64))
    }

    fn has(&self, face: ID, character: char) -> bool {
        let glyph =
            |data: &[u8], index| FontRef::from_index(data, index).ok()?.charmap().map(character);
        self.database.with_face_data(face, glyph).flatten().is_some()
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.choose(font, 'a')
    }

    fn select_fallback(&self, character: char, font: &Font, _: &[FontKey]) -> Option<FontKey> {
        self.choose(font, character)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let (id, data) = self.faces.get(key.0 as usize)?;
        let copy = |bytes: &[u8], index| FontData::new(bytes.to_vec(), index);
        data.get_or_init(|| self.database.with_face_data(*id, copy)).clone()
    }
}
