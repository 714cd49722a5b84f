//! The views that a picture can hold. To add one, give it a [`Panel`] and a [`Drawing`].

mod chart;
mod graph;
mod legend;
mod log;
mod row;
mod sentence;
mod strip;
mod tray;

use heaplab_picture::View;
use heaplab_picture::geometry::{Rect, point};
use heaplab_picture::graph::Layout;
use heaplab_timeline::{Moment, Outline};

use crate::palette::Palette;
use crate::svg::Element;

/// Between a panel's edge and what is in it.
pub(crate) const MARGIN: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// With the queues and the legend.
    Graph,
    Strip,
    Sentence,
    Log,
    Chart,
}

impl Panel {
    pub const ALL: [Panel; 5] =
        [Panel::Graph, Panel::Strip, Panel::Sentence, Panel::Log, Panel::Chart];
    pub const USUAL: [Panel; 3] = [Panel::Graph, Panel::Strip, Panel::Sentence];

    pub fn name(self) -> &'static str {
        ["graph", "strip", "sentence", "log", "chart"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Panel> {
        Panel::ALL.into_iter().find(|panel| panel.name() == name)
    }

    /// Its parts at one step, from top to bottom. Every step has the same parts.
    pub(crate) fn drawings(
        self,
        moment: &Moment,
        outline: &Outline,
        layout: &mut Layout,
        view: &View,
    ) -> Vec<Box<dyn Drawing>> {
        match self {
            Panel::Graph => vec![
                Box::new(graph::Graph::of(moment, layout, view)),
                Box::new(tray::of(moment, view)),
                Box::new(legend::of(view)),
            ],
            Panel::Strip => vec![Box::new(strip::Strip::of(moment, view))],
            Panel::Sentence => vec![Box::new(sentence::Narration::of(moment, view))],
            Panel::Log => vec![Box::new(log::GcLog::of(moment, view))],
            Panel::Chart => vec![Box::new(chart::Chart::of(moment, outline, view))],
        }
    }
}

/// A part of a panel at one step.
///
/// An animation gives it the same `room` at every step, the union of its extents, so that nothing
/// jumps.
pub(crate) trait Drawing {
    /// Around all of it, in its own coordinates.
    fn extent(&self) -> Rect;

    fn height(&self, room: Rect) -> f32 {
        room.height
    }

    fn draw(&self, room: Rect, palette: &Palette) -> Element;

    /// In words, for those who cannot see it.
    fn description(&self) -> Option<String> {
        None
    }

    /// Whether something travels on the way to this step.
    fn moves(&self) -> bool {
        false
    }

    /// With `share` of that way behind it.
    fn draw_moving(&self, room: Rect, palette: &Palette, _share: f32) -> Element {
        self.draw(room, palette)
    }
}

/// The extent of a part that is as wide as the picture.
fn band(view: &View, height: f32) -> Rect {
    Rect::at(point(0.0, 0.0), view.width, height)
}
