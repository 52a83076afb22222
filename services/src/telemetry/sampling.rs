use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// Decides, before any span exists, whether a call is traced.
pub struct Sampling {
    ratio: f64,
    /// An allowance of their own, so that clients who ask for every trace cannot crowd out the random sample.
    requested: Option<DefaultDirectRateLimiter>,
}

impl Sampling {
    pub fn new(ratio: f64, requested_per_second: u32) -> Self {
        let quota = NonZeroU32::new(requested_per_second).map(Quota::per_second);
        Self { ratio, requested: quota.map(RateLimiter::direct) }
    }

    /// The draw is ours, not derived from the trace id, which a client could choose so as always to win.
    pub(super) fn admits(&self, is_requested: bool) -> bool {
        let is_granted = || self.requested.as_ref().is_some_and(|limit| limit.check().is_ok());
        (is_requested && is_granted()) || fastrand::f64() < self.ratio
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    fn admitted(sampling: &Sampling, is_requested: bool) -> usize {
        (0..10_000).filter(|_| sampling.admits(is_requested)).count()
    }

    #[test]
    fn clients_get_no_more_traces_than_their_allowance() {
        let began = Instant::now();
        let granted = admitted(&Sampling::new(0.0, 5), true) as u64;
        assert!((5..=5 * (began.elapsed().as_secs() + 2)).contains(&granted), "{granted}");
        assert_eq!(admitted(&Sampling::new(0.0, 0), true), 0);
    }

    #[test]
    fn calls_that_ask_for_nothing_are_sampled_at_the_ratio() {
        fastrand::seed(1);
        assert_eq!(admitted(&Sampling::new(0.0, 5), false), 0);
        assert!((900..1100).contains(&admitted(&Sampling::new(0.1, 5), false)));
        assert_eq!(admitted(&Sampling::new(1.0, 0), false), 10_000);
    }
}
