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
    /// `None` where the heap is so empty that the chart shows only its foot.
    pub capacity: Option<String>,
    /// The size that the top of the box stands for.
    pub ceiling: String,
    /// Where the shown step is.
    pub now: f32,
}

impl ChartPicture {
    /// Samples past `until` are left out, so that the chart gives nothing away in Predict mode.
    pub fn of(chart: &Chart, step: usize, last_step: usize, until: usize) -> ChartPicture {
        ChartPicture::with_width(chart, step, last_step, until, WIDTH)
    }

    /// As [`ChartPicture::of`], in a box of another width.
    pub fn with_width(
        chart: &Chart,
        step: usize,
        last_step: usize,
        until: usize,
        width: f32,
    ) -> ChartPicture {
        let samples: Vec<Sample> = chart.samples().filter(|sample| sample.step <= until).collect();
        let capacity = |usage: &Usage| usage.heap().capacity;
        let used = |usage: &Usage| usage.heap().used + usage.to.used;
        let most = |of: fn(&Usage) -> Bytes| samples.iter().map(|sample| of(&sample.usage)).max();
        let enough = Bytes(most(used).map_or(0, |peak| peak.0).next_power_of_two() * 2);
        let whole = most(capacity).unwrap_or(enough);
        let ceiling = whole.min(enough.max(Bytes::kb(1)));
        let x = |step: usize| step as f32 / last_step.max(1) as f32 * width;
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
                area(used),
                area(|usage| usage.old.used + usage.from.used + usage.to.used),
                area(|usage| usage.old.used),
            ],
            capacity: (ceiling == whole).then(|| format!("M{}", line(capacity))),
            ceiling: words::size(ceiling),
            now: x(step),
        }
    }
}
