//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests use a fixed seed, and write no regression files.
pub fn create_proptest_config() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
