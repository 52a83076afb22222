use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The source of all chance in one instance. No client ever sees it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// For simulations and tests. A real match takes all 32 bytes from the operating system.
    pub fn from_number(number: u64) -> Self {
        Self([0; 32]).derive("number", &[number])
    }

    /// An unrelated seed for each `purpose` and `path`.
    #[must_use]
    pub fn derive(&self, purpose: &str, path: &[u64]) -> Self {
        let mut hash = Sha256::new();
        hash.update(self.0);
        hash.update((purpose.len() as u64).to_le_bytes());
        hash.update(purpose);
        for step in path {
            hash.update(step.to_le_bytes());
        }
        Self(hash.finalize().into())
    }

    /// An independent stream, such as `dice("shuffle", &[seat, shuffles_so_far])`.
    ///
    /// A state keeps the seed and its counters rather than a generator, so that one more draw for one
    /// purpose never disturbs another.
    pub fn dice(&self, purpose: &str, path: &[u64]) -> Dice {
        Dice(ChaCha8Rng::from_seed(self.derive(purpose, path).0))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// ChaCha8 with our own sampling on top, so that no dependency update changes a replay.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Uniform in `0..bound`.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Values past the last whole multiple of `bound` would favour the low results.
        let fair_limit = u64::MAX - u64::MAX % bound;
        loop {
            let value = self.0.next_u64();
            if value < fair_limit {
                return (value % bound) as usize;
            }
        }
    }

    pub fn chance(&mut self, in_favour: usize, out_of: usize) -> bool {
        self.below(out_of) < in_favour
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Fisher–Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
