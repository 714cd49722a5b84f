//! Boxes to keep clear of, found by position in constant time.

use rustc_hash::FxHashMap;

use crate::geometry::{Point, Rect};

const BUCKET: f32 = 48.0;

#[derive(Default)]
pub(super) struct Obstacles(FxHashMap<(i32, i32), Vec<Rect>>);

impl Obstacles {
    pub fn add(&mut self, rect: Rect) {
        for bucket in buckets(rect) {
            self.0.entry(bucket).or_default().push(rect);
        }
    }

    pub fn remove(&mut self, rect: Rect) {
        for bucket in buckets(rect) {
            let rects = self.0.entry(bucket).or_default();
            if let Some(index) = rects.iter().position(|&other| other == rect) {
                rects.swap_remove(index);
            }
        }
    }

    pub fn covers(&self, point: Point) -> bool {
        let bucket = self.0.get(&(index(point.x), index(point.y)));
        bucket.is_some_and(|rects| rects.iter().any(|rect| rect.contains(point)))
    }

    /// At least the area that `rect` shares with the obstacles, and zero if there is none.
    pub fn overlap(&self, rect: Rect) -> f32 {
        let nearby = buckets(rect).filter_map(|bucket| self.0.get(&bucket)).flatten();
        nearby.map(|obstacle| obstacle.overlap(rect)).sum()
    }
}

fn index(coordinate: f32) -> i32 {
    (coordinate / BUCKET).floor() as i32
}

fn buckets(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    let rows = index(rect.y)..=index(rect.bottom());
    (index(rect.x)..=index(rect.right())).flat_map(move |x| rows.clone().map(move |y| (x, y)))
}
