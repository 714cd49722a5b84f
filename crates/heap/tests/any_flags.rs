//! Whatever the flags, the answer is a heap that can be used or a refusal of one of them.

use heaplab_heap::config::Config;
use heaplab_heap::flags::configure;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Log;
use heaplab_heap::units::Bytes;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn sizing_flag() -> impl Strategy<Value = String> {
    let name = "-Xms|-Xmx|-Xmn|-XX:(NewSize|MaxNewSize|NewRatio|SurvivorRatio)=";
    let value = "[0-9]{1,2}m|[0-9]{1,5}k?|[0-9]{1,2}[gt]|[0-9]{19,20}|18446744073709551615";
    (name, value).prop_map(|(name, value)| name + &value)
}

fn noise() -> impl Strategy<Value = String> {
    "(-|--|-X|-XX:|-XX:\\+|-Xmx|-Xlog:|-Xloggc:)?(gc|NewRatio|0x|[-+*=:,é－0-9]|\\PC){0,6}"
}

fn check(jdk: Jdk, flags: &[String]) {
    let flags: Vec<&str> = flags.iter().map(String::as_str).collect();
    let configured = match configure(jdk, &flags) {
        Ok(configured) => configured,
        Err(refusal) => return assert!(refusal.index < flags.len()),
    };
    assert!(configured.remarks.iter().all(|remark| remark.index < flags.len()));
    let config = configured.config;
    let Config { young, old, .. } = config;
    assert!(young.initial <= young.max && old.initial <= old.max);
    assert!(young.max + old.max <= Bytes::gb(31));
    for (young, old) in [(young.initial, old.initial), (young.max, old.max)] {
        let survivor = config.survivor_capacity(young);
        let is_whole = |size: Bytes, grain| size > Bytes::ZERO && size == size.round_down(grain);
        assert!(is_whole(young - survivor - survivor, Config::GRAIN), "{young}");
        assert!(is_whole(old, Config::GRAIN), "{old}");
        let grain = config.jdk.rules().eden_excess_grain.unwrap_or(Config::GRAIN);
        assert!(is_whole(survivor, grain), "{survivor}");
    }
    assert!(Log::new(&config).opening().iter().all(|line| !line.spans.is_empty()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_sizes(jdk in select(&Jdk::ALL), flags in prop::collection::vec(sizing_flag(), 0..5)) {
        check(jdk, &flags);
    }

    #[test]
    fn any_text(jdk in select(&Jdk::ALL), flag in noise()) {
        check(jdk, &[flag]);
    }
}
