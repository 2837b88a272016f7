//! Shared by the property tests.

use proptest::{prelude::*, test_runner::RngSeed};
use tromino_core::{Square, Tiling};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn tilings(ks: std::ops::RangeInclusive<u32>) -> impl Strategy<Value = Tiling> {
    ks.prop_flat_map(|k| (Just(k), 0..1u32 << k, 0..1u32 << k))
        .prop_map(|(k, row, col)| Tiling::new(k, Square { row, col }).unwrap())
}
