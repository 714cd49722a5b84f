//! The object graph: roots at the left, a card for each object, an arrow for each reference.

mod arrows;
mod canvas;
mod cards;
mod labels;
mod layout;
mod metrics;
mod obstacles;
mod order;
mod roots;
mod routing;
mod wiring;

use heaplab_timeline::Moment;
use heaplab_timeline::moment::Story;

pub use arrows::Arrow;
pub use cards::Card;
pub use layout::{Layout, Seating};
pub use metrics::Metrics;
pub use roots::{GroupBox, RootBox, RootPanel};

use crate::View;
use crate::geometry::Rect;
use crate::narration::caption;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphPicture {
    pub panel: RootPanel,
    pub cards: Vec<Card>,
    pub arrows: Vec<Arrow>,
    /// Around everything that is drawn.
    pub bounds: Rect,
    /// Around what this step is about.
    pub focus: Option<Rect>,
}

impl GraphPicture {
    /// Newcomers are first given their place in `layout`. All else stays where it was.
    pub fn of(moment: &Moment, layout: &mut Layout, view: &View) -> GraphPicture {
        let metrics = Metrics::of(view);
        let mut panel = RootPanel::of(moment, metrics, view);
        let frames = layout.settle(&moment.graph, &panel, metrics, view);
        let nodes = moment.graph.nodes.iter().zip(frames);
        let cards: Vec<Card> =
            nodes.map(|(node, frame)| Card::of(node, frame, moment, view)).collect();
        let arrows = arrows::of(moment, &panel, &cards, view, &mut layout.wiring);

        let extents = cards.iter().map(Card::extent).chain(arrows.iter().map(|arrow| arrow.extent));
        let bounds = extents.fold(panel.frame, Rect::union);
        panel.frame.height = panel.frame.height.max(bounds.bottom().min(view.height - 16.0));
        let focus = (cards.iter().filter(|card| card.in_focus).map(Card::extent))
            .chain(arrows.iter().filter(|arrow| arrow.in_focus).map(|arrow| arrow.button))
            .next();
        GraphPicture { panel, cards, arrows, bounds, focus }
    }
}

/// Whether the step is about the object of this name.
pub(crate) fn is_in_focus(name: &str, story: &Story) -> bool {
    story.subject.as_ref().is_some_and(|who| who.name.as_deref() == Some(name))
        || story.names.iter().any(|other| **other == *name)
        || story.caption.as_ref().is_some_and(|caption| caption::names(caption, name))
}
