//! One sort for every type.
//!
//! The standard sort is compiled anew for each item type and each closure, and every copy adds
//! kilobytes to what an embed downloads. Here only keys are sorted, so there is one copy.

/// A stable sort, which merges runs that are already in order in little more than one pass.
pub fn sort_by_key<T: Clone>(items: &mut Vec<T>, key: impl Fn(&T) -> u64) {
    if !items.is_sorted_by_key(&key) {
        let keys = items.iter().map(key).zip(0..).collect();
        *items = sorted(keys).iter().map(|&(_, index)| items[index].clone()).collect();
    }
}

#[inline(never)]
fn sorted(mut keys: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    keys.sort_by_key(|&(key, _)| key);
    keys
}
