use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

/// A value that lapses.
#[derive(Serialize, Deserialize)]
pub struct Until<T> {
    pub value: T,
    pub until: Timestamp,
}
