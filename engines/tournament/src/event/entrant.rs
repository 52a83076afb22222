//! A player or a squad, on the event's list.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::EntrantId;

pub const SQUAD_SIZE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: EntrantId,
    pub name: String,
    pub status: Status,
    /// One, or a squad with its captain first.
    pub members: Vec<Member>,
    /// The organizer lets it come in late, or come back.
    pub is_welcome: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    /// It has a place, and has not played.
    Registered,
    Playing,
    Dropped,
    Disqualified,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// `None` for a guest.
    pub user: Option<Uuid>,
    /// Their team's, when they entered.
    pub team_tag: String,
    /// False while a place is only kept for them.
    pub has_joined: bool,
    pub is_checked_in: bool,
    /// Of their deck, the most numerous first.
    pub clans: Vec<String>,
    pub warnings: u32,
    /// They forfeit their next game.
    pub owes_loss: bool,
}

impl Entrant {
    pub fn has_started(&self) -> bool {
        !matches!(self.status, Status::Waiting | Status::Registered)
    }

    /// A squad can play with any of its members.
    pub(super) fn is_present(&self) -> bool {
        self.members.iter().any(|member| member.is_checked_in)
    }

    pub(super) fn check_out(&mut self) {
        for member in &mut self.members {
            member.is_checked_in = false;
        }
    }

    /// The last one to leave drops it.
    pub(super) fn lose_member(&mut self, member: usize) {
        self.members[member].is_checked_in = false;
        if self.status == Status::Playing && !self.is_present() {
            self.status = Status::Dropped;
        }
    }
}
