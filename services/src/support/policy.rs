//! Where a ticket goes, by when it must be answered, and how much a player may ask.

use std::time::Duration;

use croupier_proto::v1::{TicketDesk, TicketKind, TicketStatus};

pub const SUBJECT_CHARS_MAX: usize = 120;
pub const TEXT_CHARS_MAX: usize = 4_000;
pub const LOG_BYTES_MAX: usize = 32 * 1024;
/// Of one kind, so that no other tickets can keep a player from appealing.
pub const UNCLOSED_MAX: i64 = 5;
pub const OPENED_A_DAY_MAX: i64 = 5;
/// Staff may always add one more.
pub const MESSAGES_MAX: i64 = 100;

pub fn desk_for(kind: TicketKind) -> Option<TicketDesk> {
    match kind {
        TicketKind::Report => Some(TicketDesk::Conduct),
        TicketKind::Appeal => Some(TicketDesk::Appeals),
        TicketKind::Bug => Some(TicketDesk::Technical),
        TicketKind::Suggestion => Some(TicketDesk::Design),
        TicketKind::Unspecified => None,
    }
}

pub fn is_closed(status: TicketStatus) -> bool {
    matches!(status, TicketStatus::Resolved | TicketStatus::Rejected)
}

/// `None` while staff owe nothing.
pub fn time_to_answer(desk: TicketDesk, status: TicketStatus) -> Option<Duration> {
    let days = match desk {
        TicketDesk::Conduct | TicketDesk::Unspecified => 1,
        TicketDesk::Appeals => 2,
        TicketDesk::Technical => 3,
        TicketDesk::Design => 14,
    };
    let is_owed = matches!(status, TicketStatus::Open | TicketStatus::InProgress);
    is_owed.then_some(Duration::from_secs(days * 24 * 60 * 60))
}
