//! Shares and percentiles.

use serde::Serialize;

/// To the nearest whole number.
pub fn percent(part: u64, whole: u64) -> u64 {
    (100 * part + whole / 2) / whole.max(1)
}

#[derive(Debug, Default, Serialize)]
pub struct Spread {
    pub min: u64,
    pub median: u64,
    pub p95: u64,
    pub max: u64,
    #[serde(skip)]
    values: Vec<u64>,
}

impl Spread {
    pub(super) fn add(&mut self, value: u64) {
        self.values.push(value);
    }

    pub(super) fn sum(&self) -> u64 {
        self.values.iter().sum()
    }

    pub(super) fn sum_up(&mut self) {
        self.values.sort_unstable();
        let last = self.values.len().saturating_sub(1);
        let at = |percent: usize| self.values.get(last * percent / 100).copied().unwrap_or(0);
        [self.min, self.median, self.p95, self.max] = [0, 50, 95, 100].map(at);
    }
}
