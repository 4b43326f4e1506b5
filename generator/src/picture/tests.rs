use super::svg;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn an_svg_states_its_size_in_many_ways() {
    for (text, size) in [
        ("<svg width='240' height=\"120px\"/>", Some((240, 120))),
        (
            "<?xml?><!-- <svg width='1' height='1'> --><svg\nwidth = '72pt' height='1in'>",
            Some((96, 96)),
        ),
        ("<svg stroke-width='3' width='100' viewBox='0,0,20,10'>", Some((100, 50))),
        ("<svg width='100%' viewBox='-5 -5 40 10'>", Some((1200, 300))),
        ("<svg><rect width='3' height='4'/></svg>", None),
        ("<svg width='0' height='1e99' viewBox='0 0 0 0'>", None),
    ] {
        assert_eq!(svg::size(text), size, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_svg_has_a_usable_size_or_none(
        pieces in prop::collection::vec(prop::sample::select(&["<svg ", "<!--", "-->", "width=", " height=", " viewBox=", "'", "'12'", "'0 0 3 0'", "'NaN'", "가", ">", "="][..]), 0..12),
    ) {
        prop_assert!(svg::size(&pieces.concat()).is_none_or(|(width, height)| width > 0 && height > 0));
    }
}
