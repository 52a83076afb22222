//! What outlives an instance: its users' profiles, and the checkpoints from which a new run can fork.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stored::Stored;
use crate::{Any, Message, Rejection, Seat, Timestamp, pack, unpack};

/// How many checkpoints a user keeps for one game. Beyond that, the oldest goes.
pub const CHECKPOINTS_MAX: usize = 32;

/// A message of a game's schema, in a form that can be journaled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed {
    type_url: String,
    value: Vec<u8>,
}

impl From<Any> for Packed {
    fn from(Any { type_url, value }: Any) -> Self {
        Self { type_url, value }
    }
}

impl From<Packed> for Any {
    fn from(Packed { type_url, value }: Packed) -> Self {
        Self { type_url, value }
    }
}

impl Stored for Packed {
    const NAME: &'static str = "message";
    const VERSION: u8 = 1;
}

/// What each seat's user has kept from their earlier instances of a game. No client can write it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profiles(pub BTreeMap<Seat, Packed>);

impl Profiles {
    pub fn of(seat: Seat, profile: &impl Message) -> Self {
        Self(BTreeMap::from([(seat, pack(profile).into())]))
    }

    /// The message's default for a user who has no profile yet.
    pub fn get<M: Message>(&self, seat: Seat) -> Result<M, Rejection> {
        self.0.get(&seat).map_or_else(|| Ok(M::default()), |it| unpack(&it.clone().into()))
    }
}

/// A game's whole state at a moment that it chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub name: String,
    pub at: Timestamp,
    /// What a list of saves shows of it.
    pub summary: Packed,
    pub(crate) state: Vec<u8>,
}

impl Stored for Checkpoint {
    const NAME: &'static str = "checkpoint";
    const VERSION: u8 = 1;
    const COMPRESSED: bool = true;
}

/// What an instance takes over from earlier ones. It is in the journal's first entry, so a replay needs nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heritage {
    pub profiles: Profiles,
    /// Makes the instance a fork.
    pub checkpoint: Option<Checkpoint>,
}

/// What the host must store before it shows the inputs that caused it.
///
/// Each value is whole and replaces the one before, so storing it again after a replay changes nothing.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Keepsakes {
    /// Those that have changed.
    pub profiles: Profiles,
    /// By name.
    pub checkpoints: BTreeMap<String, Checkpoint>,
}

impl Keepsakes {
    pub fn is_empty(&self) -> bool {
        self.profiles.0.is_empty() && self.checkpoints.is_empty()
    }
}
