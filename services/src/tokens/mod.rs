//! Bearer credentials. Signed ones are checked with no I/O; refresh tokens live in Redis.

mod refresh;
mod signed;

use std::time::SystemTime;

use croupier_engine::Timestamp;

pub use self::refresh::RefreshTokens;
pub use self::signed::{Credential, Pass, RESUME_LIFETIME, Signer, TokenError};

/// A token on its way to its holder. Has no `Debug`, so that it cannot reach a log.
pub struct Issued {
    pub token: String,
    pub expires_at: Timestamp,
}

fn now() -> Timestamp {
    Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
