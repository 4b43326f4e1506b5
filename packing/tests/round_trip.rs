//! What is packed comes back, and what repeats takes little room.
#![cfg(not(target_family = "wasm"))]

use packing::{PLACES, Unpacker, pack};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Panics if it would read past the end, or leave some unread.
fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut packed = packed.iter();
    let mut read = || *packed.next().unwrap();
    let mut unpacker = Unpacker::new(vec![0; PLACES]);
    let bytes = (0..unpacker.start(&mut read)).map(|_| unpacker.next(&mut read)).collect();
    assert_eq!(packed.len(), 0);
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn runs_of_any_bytes_come_back(
        runs in prop::collection::vec((prop::collection::vec(any::<u8>(), 0..20), 1..40_usize), 0..12),
    ) {
        let bytes: Vec<u8> = runs.iter().flat_map(|(run, times)| run.repeat(*times)).collect();
        prop_assert_eq!(unpack(&pack(&bytes)), bytes);
    }
}

#[test]
fn a_surprise_after_a_long_run_comes_back() {
    for byte in [0x00, 0x20, 0xFF] {
        let mut bytes = vec![byte; 50_000];
        bytes.extend(0..=u8::MAX);
        let packed = pack(&bytes);
        assert!(packed.len() < 1_000, "{} bytes", packed.len());
        assert_eq!(unpack(&packed), bytes);
    }
}
