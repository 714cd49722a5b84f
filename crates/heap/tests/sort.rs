use heaplab_heap::sort::sort_by_key;
use proptest::prelude::*;

proptest! {
    #[test]
    fn it_agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u16)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0 % 8);
        sort_by_key(&mut items, |item| u64::from(item.0 % 8));
        prop_assert_eq!(items, expected);
    }
}
