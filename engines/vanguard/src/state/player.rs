use std::ops::{Index, IndexMut};

use croupier_engine::{Seat, Viewer};
use serde::{Deserialize, Serialize};

/// One of the two seats. It says nothing of who goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    A,
    B,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn opponent(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    /// The seat as messages carry it.
    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn at(seat: Seat) -> Option<Self> {
        Self::BOTH.get(seat.index()).copied()
    }

    pub fn of(viewer: Viewer) -> Option<Self> {
        match viewer {
            Viewer::Seat(seat) => Self::at(seat),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
