//! Bearer credentials. Signed ones are checked with no I/O; refresh tokens live in Redis.

pub mod revocations;
pub mod sessions;
mod signed;

use std::time::SystemTime;

use croupier_engine::Timestamp;

pub use self::revocations::Revocations;
pub use self::sessions::Sessions;
pub use self::signed::{Credential, Pass, RESUME_LIFETIME, SessionKey, Signer, TokenError};

/// A token on its way to its holder. Has no `Debug`, so that it cannot reach a log.
pub struct Issued {
    pub token: String,
    pub expires_at: Timestamp,
}

pub(crate) fn now() -> Timestamp {
    Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(crate) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has random numbers");
    bytes
}
