//! Occupancy over the steps of a run, as stacked areas.

use std::fmt::Write;

use heaplab_heap::report::Usage;
use heaplab_heap::units::Bytes;
use heaplab_timeline::{Chart, Sample};

use crate::geometry::point;
use crate::words;

pub const WIDTH: f32 = 240.0;
pub const HEIGHT: f32 = 130.0;

/// The paths are SVG path data, in a box of [`WIDTH`] by [`HEIGHT`].
#[derive(Clone, Debug, PartialEq)]
pub struct ChartPicture {
    /// Back to front: the top of Eden, of the survivors, and of old.
    pub areas: [String; 3],
    pub capacity: String,
    /// The size that the top of the box stands for.
    pub ceiling: String,
    /// Where the shown step is.
    pub now: f32,
}

impl ChartPicture {
    /// Samples past `until` are left out, so that the chart gives nothing away in Predict mode.
    pub fn of(chart: &Chart, step: usize, last_step: usize, until: usize) -> ChartPicture {
        let samples: Vec<Sample> = chart.samples().filter(|sample| sample.step <= until).collect();
        let capacity = |usage: &Usage| usage.heap().capacity;
        let ceiling =
            samples.iter().map(|sample| capacity(&sample.usage)).max().unwrap_or(Bytes(1));
        let x = |step: usize| step as f32 / last_step.max(1) as f32 * WIDTH;
        let line = |height: fn(&Usage) -> Bytes| {
            samples.iter().fold(String::new(), |mut path, Sample { step, usage }| {
                // Mid-copy an object is in two places at once, which may add up to more than all.
                let share = (height(usage).0 as f32 / ceiling.0 as f32).min(1.0);
                let _ = write!(path, " {}", point(x(*step), HEIGHT * (1.0 - share)));
                path
            })
        };
        let end = x(samples.last().map_or(0, |sample| sample.step));
        let area =
            |height| format!("M{}{} {}Z", point(0.0, HEIGHT), line(height), point(end, HEIGHT));
        ChartPicture {
            areas: [
                area(|usage| usage.heap().used + usage.to.used),
                area(|usage| usage.old.used + usage.from.used + usage.to.used),
                area(|usage| usage.old.used),
            ],
            capacity: format!("M{}", line(capacity)),
            ceiling: words::size(ceiling),
            now: x(step),
        }
    }
}
