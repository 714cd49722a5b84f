//! Where the cards stand. A card is given a grid cell once, near what refers to it, and keeps it.
//!
//! Laying out afresh would be tidier, but a reader cannot follow a collection in which cards jump.

use std::collections::BTreeMap;

use heaplab_timeline::moment::{Graph, NodeKey, Tail};
use rustc_hash::{FxHashMap, FxHashSet};

use super::order::cheapest_first;
use super::wiring::Memory;
use super::{Metrics, RootPanel};
use crate::View;
use crate::geometry::{Point, Rect, point};

type Cell = (i32, i32);
/// Whether the view was a phone's, and each named card's cell.
pub type Seating = (bool, Vec<(String, Cell)>);

/// Cells of cards that have left the screen are remembered, up to this many.
const REMEMBERED: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Each card's cell, and the number of the last picture that showed it.
    cells: FxHashMap<NodeKey, (Cell, u64)>,
    pictures: u64,
    is_compact: bool,
    pub(super) wiring: Memory,
    /// Where the reader has put cards, in fractions of a cell.
    pub pins: BTreeMap<String, Point>,
}

impl Layout {
    pub fn with_pins(pins: BTreeMap<String, Point>) -> Layout {
        Layout { pins, ..Layout::default() }
    }

    pub fn pin(&mut self, key: &NodeKey, corner: Point, view: &View) {
        self.pins.insert(key.to_string(), Metrics::of(view).cell_at(corner));
    }

    /// Where the named cards of the last picture stood.
    pub fn seating(&self) -> Seating {
        let shown = self.cells.iter().filter(|(_, (_, shown))| *shown == self.pictures);
        let named = shown.filter_map(|(key, &(cell, _))| Some((key.name()?.to_string(), cell)));
        (self.is_compact, named.collect())
    }

    /// Goes on from another layout's [`Layout::seating`].
    pub fn seat(&mut self, (is_compact, seats): Seating) {
        let seat =
            |(name, cell): (String, Cell)| (NodeKey::Object(name.into()), (cell, self.pictures));
        (self.is_compact, self.cells) = (is_compact, seats.into_iter().map(seat).collect());
    }

    /// The frame of each node's card.
    pub(super) fn settle(
        &mut self,
        graph: &Graph,
        panel: &RootPanel,
        metrics: Metrics,
        view: &View,
    ) -> Vec<Rect> {
        if self.is_compact != view.is_compact() || self.cells.len() > REMEMBERED {
            let (is_same_shape, latest) = (self.is_compact == view.is_compact(), self.pictures);
            self.cells.retain(|_, &mut (_, shown)| is_same_shape && shown == latest);
            self.is_compact = view.is_compact();
        }
        self.pictures += 1;
        let mut board = Board::new(graph.nodes.len(), metrics, view);
        self.restore(graph, &mut board);
        board.place_newcomers(graph, panel, metrics);

        let places = board.places.into_iter().flatten();
        let frames = graph.nodes.iter().zip(places).map(|(node, place)| {
            self.cells.insert(node.key.clone(), (nearest_cell(place), self.pictures));
            metrics.card_at(place)
        });
        frames.collect()
    }

    /// If two cards claim a cell, the one that was seen there last keeps it.
    fn restore(&self, graph: &Graph, board: &mut Board) {
        let mut claims = Vec::new();
        for (index, node) in graph.nodes.iter().enumerate() {
            let pin =
                (!self.pins.is_empty()).then(|| self.pins.get(&node.key.to_string())).flatten();
            match (pin, self.cells.get(&node.key)) {
                (Some(&pin), _) => board.take(index, pin),
                (None, Some(&(cell, shown))) => claims.push((self.pictures - shown, index, cell)),
                (None, None) => {}
            }
        }
        let pinned = std::mem::take(&mut board.taken);
        for claim in cheapest_first(claims.iter().map(|claim| claim.0 as f32)) {
            let (pictures_ago, index, cell) = claims[claim];
            // A card dragged close by does not push one away that is already on the screen.
            let is_on_screen = pictures_ago == 1;
            if !board.taken.contains(&cell) && (is_on_screen || !pinned.contains(&cell)) {
                board.take(index, point(cell.0 as f32, cell.1 as f32));
            }
        }
        board.taken.extend(pinned);
    }
}

fn nearest_cell(place: Point) -> Cell {
    (place.x.round() as i32, place.y.round() as i32)
}

struct Board {
    columns: i32,
    /// How many rows show without shrinking or panning.
    rows: i32,
    /// There are so many cards that no cell should be left empty.
    is_crowded: bool,
    taken: FxHashSet<Cell>,
    places: Vec<Option<Point>>,
}

impl Board {
    fn new(count: usize, metrics: Metrics, view: &View) -> Board {
        let pitch = metrics.pitch();
        // Three columns still fit once both side panels are open.
        let fitting = (((view.width - metrics.panel_width - 8.0) / pitch.x) as i32).clamp(2, 5);
        let fitting = if count <= 9 { fitting.min(3) } else { fitting };
        let rows = ((view.height + 2.0) / pitch.y).max(2.0) as i32;
        let is_crowded = count as i32 > fitting * rows.max(6);
        let taken = FxHashSet::default();
        let board = Board { columns: fitting, rows, is_crowded, taken, places: vec![None; count] };
        if !is_crowded {
            return board;
        }
        // The picture will be shrunk, so give it the shape of the view.
        let shape = (view.width / pitch.x) / (view.height / pitch.y).max(1.0);
        let columns = fitting.max((count as f32 * shape).sqrt().ceil() as i32);
        Board { columns, rows: count as i32 / columns + 1, ..board }
    }

    fn take(&mut self, index: usize, place: Point) {
        self.places[index] = Some(place);
        for offset in [point(-0.3, -0.3), point(0.3, -0.3), point(-0.3, 0.3), point(0.3, 0.3)] {
            self.taken.insert(nearest_cell(place + offset));
        }
    }

    /// Roots' objects first, so that they get the first column; then whatever hangs from a card.
    fn place_newcomers(&mut self, graph: &Graph, panel: &RootPanel, metrics: Metrics) {
        if self.places.iter().all(Option::is_some) {
            return;
        }
        let mut children = vec![Vec::new(); graph.nodes.len()];
        let mut rooted = Vec::new();
        for edge in &graph.edges {
            match (edge.tail, edge.head) {
                (Tail::Node(parent), Some(child)) => children[parent].push(child),
                (Tail::Root { group, row }, Some(child)) => {
                    let y = panel.groups[group].rows[row].frame.center().y - metrics.card.y / 2.0;
                    self.place_near(child, Some(point(-1.0, metrics.cell_at(point(0.0, y)).y)));
                    rooted.push(child);
                }
                (_, None) => {}
            }
        }
        let placed: Vec<_> =
            (0..graph.nodes.len()).filter(|&node| self.places[node].is_some()).collect();
        let mut visited = vec![false; graph.nodes.len()];
        for first in rooted.into_iter().chain(placed).chain(0..graph.nodes.len()) {
            self.place_near(first, None);
            let mut waiting = vec![first];
            while let Some(parent) = waiting.pop() {
                if !std::mem::replace(&mut visited[parent], true) {
                    for &child in &children[parent] {
                        self.place_near(child, self.places[parent]);
                    }
                    waiting.extend(children[parent].iter().rev());
                }
            }
        }
    }

    fn place_near(&mut self, node: usize, parent: Option<Point>) {
        if self.places[node].is_some() {
            return;
        }
        let rows = (self.places.len() as i32 * 4 / self.columns + 2).max(self.rows);
        let cells = (0..rows).flat_map(|row| (0..self.columns).map(move |column| (column, row)));
        let free = cells.filter(|cell| !self.taken.contains(cell));
        let best =
            free.map(|cell| (self.cost(cell, parent), cell)).min_by(|a, b| a.0.total_cmp(&b.0));
        let (column, row) = best.map_or((0, rows), |(_, cell)| cell);
        self.take(node, point(column as f32, row as f32));
    }

    fn cost(&self, (column, row): Cell, parent: Option<Point>) -> f32 {
        let depth = if self.is_crowded { row as f32 } else { 0.0 }
            + if row >= self.rows { 3.0 + (row - self.rows) as f32 * 0.6 } else { 0.0 };
        let Some(parent) = parent else {
            // Apart from the others, lest it look attached to them.
            let is_taken = |cell| f32::from(u8::from(self.taken.contains(&cell)));
            let beside = is_taken((column - 1, row)) * 1.2 + is_taken((column + 1, row)) * 0.8;
            return beside + row as f32 * 0.3 + column as f32 * 0.35 + depth;
        };
        let (across, down) = (column as f32 - parent.x, row as f32 - parent.y);
        let sideways = match across {
            // A slanting arrow would leave a hole behind it.
            _ if across > 0.5 && self.is_crowded && down.abs() > 0.5 => across * 2.5,
            _ if across > 0.5 => (across - 1.0) * 2.5,
            _ if across > -0.5 && down.abs() < 1.5 => 0.9,
            _ if across > -0.5 => 1.9,
            _ => 0.4 - across * 1.4,
        };
        sideways + if down < 0.0 { -down * 1.15 } else { down } + depth
    }
}
