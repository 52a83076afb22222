//! What the tests share. Each test has a [`Cluster`] of its own, which it may break as it likes.

mod accounts;
mod cluster;
mod play;
mod records;
mod template;
mod tools;
mod trap;
mod wire;

use std::time::Duration;

pub use accounts::{TOTP_SECRET, claim_starter, now, totp_code};
pub use cluster::{Cluster, PASSWORD, croupier};
pub use play::{Player, Seated, Table, events, trial_deck};
pub use records::{VANGUARD, setup};
pub use tools::{succeed, tool};
pub use trap::Trap;
pub use wire::{Wire, request, submit};

/// Only ever reached by a test that is failing, so it can be generous to a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Awaits `future`, or fails the test with `what` it was waiting for.
pub async fn within<T>(what: &str, future: impl Future<Output = T>) -> T {
    let ended = tokio::time::timeout(PATIENCE, future).await;
    ended.unwrap_or_else(|_| panic!("still waiting for {what} after {PATIENCE:?}"))
}

/// Polls until `probe` finds something.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let poll = async {
        loop {
            match probe().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(25)).await,
            }
        }
    };
    within(what, poll).await
}

/// Polls until `condition` holds.
pub async fn until(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    eventually(what, async || condition().await.then_some(())).await;
}

/// What a command that must have failed printed on standard error.
pub fn failure_of(output: &std::process::Output) -> String {
    assert!(!output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    String::from_utf8_lossy(&output.stderr).into()
}
