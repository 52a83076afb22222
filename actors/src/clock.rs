use std::time::{SystemTime, UNIX_EPOCH};

use croupier_engine::Timestamp;

/// The wall clock. Deadlines use it because they must mean the same on the next node; leases do not.
pub(crate) fn now() -> Timestamp {
    Timestamp::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
