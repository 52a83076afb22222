use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::proto::{DamageFace, Mode};

/// Options that have been checked and completed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub format: String,
    pub damage_face: DamageFace,
    pub turn_time: Duration,
    pub bank: Duration,
    pub return_time: Duration,
    pub afk_turns: u32,
    pub mode: Mode,
    pub pause_budget: Duration,
    pub emote_cooldown: Duration,
    pub house_delay: Duration,
}
