use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0. It says nothing of who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seats of a table for `count` players.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }
}

/// A program that reports to an instance under its own revocable credential.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AgentId(pub u32);

/// Whoever looks at an instance or sends it an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Viewer {
    Seat(Seat),
    Spectator,
    /// Staff, or the game that surrounds this one. Sees what any seat sees.
    Operator,
    Agent(AgentId),
}

/// Who is told of an event. An agent hears only what is addressed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    /// Every seat, spectators and operators.
    Public,
    /// One seat, and operators.
    Only(Seat),
    /// The other seats and spectators: the public counterpart of an [`Audience::Only`] event.
    Except(Seat),
    Agent(AgentId),
}

impl Audience {
    pub fn includes(self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Agent(addressee), _) => viewer == Viewer::Agent(addressee),
            (_, Viewer::Agent(_)) => false,
            (Self::Public, _) => true,
            (Self::Only(seat), _) => viewer == Viewer::Seat(seat) || viewer == Viewer::Operator,
            (Self::Except(seat), _) => viewer != Viewer::Seat(seat) && viewer != Viewer::Operator,
        }
    }
}
