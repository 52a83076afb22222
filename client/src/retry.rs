//! Which failures are worth another try, and when.

use std::time::Duration;

use tokio::time::Instant;
use tonic::Code;

use crate::Failure;

/// Longer than a failover, so that a client is back within half a second of its match.
const EAGER_PERIOD: Duration = Duration::from_secs(10);
const NO_ANSWER: &str = "NO_ANSWER";

/// One run of failures.
#[derive(Default)]
pub(crate) struct Backoff {
    failing_since: Option<Instant>,
    failures: u32,
}

impl Backoff {
    /// The pause before the next try, or `None` once the failures have lasted for `patience`.
    pub fn after_failure(&mut self, patience: Duration) -> Option<Duration> {
        let failing_for = self.failing_since.get_or_insert_with(Instant::now).elapsed();
        let longest = longest_pause(self.failures, failing_for);
        self.failures += 1;
        (failing_for < patience).then(|| longest.mul_f64(0.5 + fastrand::f64() / 2.0))
    }

    pub fn failures(&self) -> u32 {
        self.failures
    }
}

/// 50, 100, 200 and 400 ms, then 500 ms. After 10 s it grows with the outage: 1 s at first, 5 s from 50 s.
fn longest_pause(failures: u32, failing_for: Duration) -> Duration {
    if failing_for < EAGER_PERIOD {
        Duration::from_millis(50 << failures.min(4)).min(Duration::from_millis(500))
    } else {
        (failing_for / 10).min(Duration::from_secs(5))
    }
}

pub(crate) fn no_answer() -> Failure {
    Failure::new(Code::Unavailable, NO_ANSWER, "the node did not answer in time")
}

pub(crate) fn is_no_answer(failure: &Failure) -> bool {
    failure.reason == NO_ANSWER
}

/// Whether another node may do better. A broken connection has no reason, and any of several codes.
pub(crate) fn blames_the_node(failure: &Failure) -> bool {
    match failure.status_code() {
        Code::Unavailable => true,
        Code::Unknown | Code::Cancelled | Code::Internal | Code::DeadlineExceeded => {
            failure.reason.is_empty()
        }
        _ => false,
    }
}

pub(crate) fn is_worth_a_retry(failure: &Failure) -> bool {
    failure.is_transient() || blames_the_node(failure)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tries_are_half_a_second_apart_at_most_for_ten_seconds_and_slower_after() {
        let half_a_second = Duration::from_millis(500);
        for failures in 0..100 {
            assert!(longest_pause(failures, Duration::from_millis(9_999)) <= half_a_second);
            assert!(longest_pause(failures, Duration::from_secs(10)) > half_a_second);
        }
        assert_eq!(longest_pause(100, Duration::from_secs(3_600)), Duration::from_secs(5));
    }

    #[test]
    fn a_client_without_patience_does_not_retry() {
        assert_eq!(Backoff::default().after_failure(Duration::ZERO), None);
    }

    #[test]
    fn a_broken_connection_is_retried_and_a_refusal_is_not() {
        assert!(is_worth_a_retry(&Failure::new(Code::Unknown, "", "transport error")));
        assert!(is_worth_a_retry(&Failure::new(Code::ResourceExhausted, "ACTOR_BUSY", "")));
        assert!(!is_worth_a_retry(&Failure::new(Code::Internal, "INTERNAL", "")));
        assert!(!is_worth_a_retry(&Failure::new(Code::Aborted, "SEAT_TAKEN_OVER", "")));
    }
}
