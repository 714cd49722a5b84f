//! Links end up in other people's posts, so one that once opened must always open.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use heaplab_picture::Language;
use heaplab_picture::geometry::point;
use heaplab_picture::link::Link;
use proptest::prelude::*;

/// Never change this text. A new format gets a new version beside it.
const FROZEN_V1: &str = "v1&at=3.2&mark=%E5%89%8D&predict=1&lang=zh-Hant&pin=1500.-250.Cart&scene=AS0A0v9sb2NhbCBjYXJ0ID0gbmV3IENhcnQgMjU2awptYXJrIOWJjQpnYyBtaW5vcgoz";

fn frozen() -> Link {
    Link {
        text: "local cart = new Cart 256k\nmark 前\ngc minor\n".into(),
        at: Some((3, 2)),
        mark: Some("前".into()),
        predict: true,
        language: Some(Language::Traditional),
        pins: [("Cart".into(), point(1.5, -0.25))].into(),
    }
}

fn refusal(fragment: &str) -> &'static str {
    Link::decode(fragment).expect_err(fragment).key
}

fn holding(bytes: &[u8]) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 1);
    format!("v1&scene={}z", URL_SAFE_NO_PAD.encode(deflated))
}

#[test]
fn a_link_of_version_1_opens() {
    assert!(Link::is_link(FROZEN_V1));
    assert_eq!(Link::decode(FROZEN_V1), Ok(frozen()));
}

#[test]
fn an_unknown_option_is_passed_over_but_an_unknown_version_is_not() {
    assert_eq!(Link::decode(&FROZEN_V1.replace("&at=", "&zoom=2&at=")), Ok(frozen()));
    let newer = FROZEN_V1.replacen("v1", "v2", 1);
    assert!(Link::is_link(&newer) && !Link::is_link("variables"));
    assert_eq!(refusal(&newer), "link.version");
}

#[test]
fn four_megabytes_open_and_a_bomb_is_refused() {
    assert_eq!(Link::decode(&holding(&vec![b'#'; 4 << 20])).unwrap().text.len(), 4 << 20);
    assert_eq!(refusal(&holding(&vec![b'#'; (4 << 20) + 1])), "link.too_large");
    assert_eq!(refusal(&holding(&vec![b'#'; 32 << 20])), "link.too_large");
}

#[test]
fn bytes_that_are_not_text_are_damage() {
    assert_eq!(refusal(&holding(b"new \xff")), "link.damaged");
}

prop_compose! {
    fn links()(
        text in "(?s).{0,200}",
        at in any::<Option<(u32, usize)>>(),
        mark in any::<Option<String>>(),
        predict in any::<bool>(),
        language in prop::option::of(prop::sample::select(&Language::ALL[..])),
        pins in prop::collection::btree_map(".{0,8}", (-400..400i16, -400..400i16), 0..4),
    ) -> Link {
        let cell = |(x, y)| point(f32::from(x) / 8.0, f32::from(y) / 8.0);
        let pins = pins.into_iter().map(|(name, eighths)| (name, cell(eighths))).collect();
        Link { text, at, mark, predict, language, pins }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_gives_back_what_was_put_in(link in links()) {
        let fragment = link.encode();
        prop_assert!(fragment.bytes().all(|b| b.is_ascii_alphanumeric() || b"&=%+*.-_".contains(&b)));
        prop_assert_eq!(Link::decode(&fragment), Ok(link));
    }

    #[test]
    fn a_link_that_is_cut_off_anywhere_is_known_to_be(link in links()) {
        let fragment = link.encode();
        for end in "v1".len()..fragment.len() {
            prop_assert_eq!(refusal(&fragment[..end]), "link.damaged");
        }
    }
}

#[test]
fn an_uncompressed_link_opens_whatever_its_length() {
    for length in [0, 1, 65_535, 65_536, 200_000] {
        let link = Link { text: "#".repeat(length), predict: true, ..Link::default() };
        assert_eq!(Link::decode(&link.encode_quickly()), Ok(link));
    }
}
