use serde::{Deserialize, Serialize};

/// How a finite instance ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// One result for each seat, in seat order.
    pub results: Vec<SeatResult>,
    /// A stable code in `UPPER_SNAKE_CASE`, such as `DAMAGE` or `CONCESSION`.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatResult {
    Win,
    Loss,
    Draw,
    /// The match counts for nothing.
    NoContest,
}
