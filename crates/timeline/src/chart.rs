//! Occupancy over a run, in bounded memory.

use heaplab_heap::report::Usage;

const MAX_BUCKETS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub step: usize,
    pub usage: Usage,
}

/// Each bucket of steps keeps its lowest and its highest sample, so that thinning never flattens
/// the saw teeth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    buckets: Vec<[Sample; 2]>,
    /// A bucket spans two to this power steps.
    scale: u32,
}

impl Chart {
    /// In the order of their steps.
    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        self.buckets.iter().flat_map(|&[low, high]| {
            let (first, second) = if low.step <= high.step { (low, high) } else { (high, low) };
            std::iter::once(first).chain((second.step != first.step).then_some(second))
        })
    }

    pub(crate) fn add(&mut self, sample: Sample) {
        if sample.step >> self.scale >= MAX_BUCKETS {
            self.scale += 1;
            self.buckets = self.buckets.chunks(2).map(|pair| merge(pair[0], pair[1])).collect();
        }
        match self.buckets.get_mut(sample.step >> self.scale) {
            Some(bucket) => *bucket = merge(*bucket, [sample; 2]),
            None => self.buckets.push([sample; 2]),
        }
    }
}

fn merge([low, high]: [Sample; 2], [other_low, other_high]: [Sample; 2]) -> [Sample; 2] {
    let used = |sample: &Sample| sample.usage.heap().used;
    [std::cmp::min_by_key(low, other_low, used), std::cmp::max_by_key(high, other_high, used)]
}
