//! The colours and fonts of `www/styles`. A test keeps the colours in step.

use std::fmt;

use heaplab_picture::Language;
use heaplab_timeline::reachability::Reach;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

pub struct Palette {
    pub paper: Color,
    pub well: Color,
    pub edge: Color,
    pub frame: Color,
    pub ink: Color,
    pub muted: Color,
    pub danger: Color,
    /// In the order of [`Reach::ALL`].
    pub verdicts: [Shade; 6],
    /// The chart's Eden, survivors and Old.
    pub areas: [Color; 3],
}

/// A hue for lines and words, and a tint to fill with.
#[derive(Clone, Copy)]
pub struct Shade {
    pub hue: Color,
    pub tint: Color,
}

impl Palette {
    pub fn of(theme: Theme) -> Palette {
        let color = |light_dark: [u32; 2]| {
            let [_, red, green, blue] = light_dark[theme as usize].to_be_bytes();
            Color([red, green, blue])
        };
        let shade = |hue, tint| Shade { hue: color(hue), tint: color(tint) };
        Palette {
            paper: color([0xffffff, 0x1a1d23]),
            well: color([0xf3f4f7, 0x23272f]),
            edge: color([0xd9dde4, 0x333945]),
            frame: color([0xc3c9d3, 0x4a5261]),
            ink: color([0x17191d, 0xe9ebef]),
            muted: color([0x565e6c, 0xa5adbb]),
            danger: color([0xb3261e, 0xff9088]),
            verdicts: [
                shade([0x17703f, 0x57cf93], [0xdff2e7, 0x18352a]),
                shade([0x1d5bb8, 0x7fb2ff], [0xe3edfc, 0x1a2c49]),
                shade([0x8f5600, 0xf0b44c], [0xfdf0d9, 0x3a2d14]),
                shade([0x7b35b5, 0xcf9bff], [0xf2e7fb, 0x32204a]),
                shade([0xb02467, 0xff8fc0], [0xfce8f1, 0x421c2e]),
                shade([0x606875, 0x9aa2b0], [0xeceef1, 0x292d35]),
            ],
            areas: [[0xb9c6dc, 0x43526b], [0xe0a23a, 0xe0a23a], [0x4d648a, 0x93a9cf]].map(color),
        }
    }

    pub fn shade(&self, verdict: Option<Reach>) -> Shade {
        let unknown = Shade { hue: self.muted, tint: self.paper };
        verdict.map_or(unknown, |reach| self.verdicts[reach as usize])
    }

    pub fn accent(&self) -> Shade {
        self.shade(Some(Reach::Strong))
    }

    pub fn colors(&self) -> impl Iterator<Item = Color> {
        let plain =
            [self.paper, self.well, self.edge, self.frame, self.ink, self.muted, self.danger];
        let shades = self.verdicts.into_iter().flat_map(|shade| [shade.hue, shade.tint]);
        plain.into_iter().chain(shades).chain(self.areas)
    }
}

/// Latin fonts no wider than `heaplab_picture::text` allows for, and then the language's own.
pub fn sans(language: Language) -> String {
    let latin = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, 'Liberation Sans', 'Noto Sans'";
    format!("{latin}, {}, sans-serif", chinese(language))
}

pub const MONO: &str =
    "'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace";

/// The two scripts share characters, but draw some of them differently.
fn chinese(language: Language) -> &'static str {
    match language {
        Language::Traditional => {
            "'PingFang TC', 'Microsoft JhengHei', 'Noto Sans CJK TC', 'Noto Sans TC'"
        }
        _ => "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Noto Sans SC'",
    }
}

#[test]
fn the_page_has_the_same_colours() {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        std::fs::read_to_string(entry.unwrap().path()).unwrap_or_default()
    };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/styles");
    let styles: String = std::fs::read_dir(folder).unwrap().map(read).collect();
    for (light, dark) in Palette::of(Theme::Light).colors().zip(Palette::of(Theme::Dark).colors()) {
        let pair = format!("light-dark({light}, {dark})").replace("#ffffff", "#fff");
        assert!(styles.contains(&pair), "no style sheet has {pair}");
    }
}
