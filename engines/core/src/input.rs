use serde::{Deserialize, Serialize};

use crate::{Heritage, Notice, Timestamp, Viewer};

/// One row of an instance's journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// 1 for the start, then one more each time. No client sees it: it would count hidden choices.
    pub position: u64,
    pub at: Timestamp,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Start,
    Intent(Intent),
    /// The game's earliest deadline expired. Its name lets a replay notice that the rules have drifted.
    Timer(String),
    Notice(Notice),
    /// An operator ended the instance as no contest.
    Void,
    /// The start of an instance that takes something over from earlier ones.
    StartWith(Box<Heritage>),
}

impl Input {
    pub(crate) fn start(heritage: Heritage) -> Self {
        if heritage == Heritage::default() { Self::Start } else { Self::StartWith(heritage.into()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    pub sender: Viewer,
    /// Chosen by the sender, and the same in every retry.
    pub id: String,
    /// The game's encoded `Intent`.
    pub body: Vec<u8>,
}
