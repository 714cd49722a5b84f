//! The one sort in the graph, since each further kind of sort adds kilobytes to the wasm module.

/// The indices of these costs, none of them negative, from the cheapest up. Ties keep their order.
pub(super) fn cheapest_first(costs: impl Iterator<Item = f32>) -> impl Iterator<Item = usize> {
    // Such floats are in the order of their bits.
    let key = |(cost, index): (f32, u64)| u64::from(cost.to_bits()) << 32 | index;
    let mut keys: Vec<u64> = costs.zip(0..).map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize)
}
