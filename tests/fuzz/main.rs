//! Our own parsers, fed damaged copies of sound input. None may panic, and what one accepts must be usable.
//!
//! `FUZZ_SEED` chooses the inputs, and `FUZZ_SCALE` multiplies their number. Both are 1 by default.

mod credentials;
mod damage;
mod files;
mod games;
mod messages;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

const FAILURES_SHOWN_MAX: usize = 5;

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |text| text.parse().expect(name))
}

/// `is_accepted` reads one input, and panics if anything is amiss.
fn fuzz<T: Debug>(
    rounds: u64,
    mut generate: impl FnMut(&mut Rng) -> T,
    mut is_accepted: impl FnMut(&T) -> bool,
) {
    let (seed, rounds) = (setting("FUZZ_SEED"), rounds * setting("FUZZ_SCALE"));
    let (mut random, mut accepted, mut failures) = (Rng::with_seed(seed), 0, Vec::new());
    for round in 0..rounds {
        let input = generate(&mut random);
        match catch_unwind(AssertUnwindSafe(|| is_accepted(&input))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => failures.push(format!("round {round}: {:.3000}", format!("{input:?}"))),
        }
        if failures.len() == FAILURES_SHOWN_MAX {
            break;
        }
    }
    assert!(failures.is_empty(), "with FUZZ_SEED={seed}:\n{}", failures.join("\n"));
    println!("{accepted} of {rounds} inputs were accepted");
    assert!((1..rounds).contains(&accepted), "the damage is too heavy or too light to show much");
}
