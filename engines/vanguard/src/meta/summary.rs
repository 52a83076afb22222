//! What the game around the matches needs to know of a finished one.

use croupier_engine::{Archive, Seat, SeatResult};
use prost::Message;

use crate::proto::{EndReason, Event, Mode, Options, event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchKind {
    /// A queue paired two users.
    Public,
    /// One user invited the other.
    Private,
    Practice,
    Tutorial,
}

/// One seat's match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub kind: MatchKind,
    pub result: SeatResult,
    /// Unspecified if the host ended the match.
    pub ending: EndReason,
    /// The turns that began, of both players together.
    pub turns: u32,
}

impl Summary {
    /// It reads the stored events, so it needs neither the match's rules nor its content.
    pub fn of(archive: &Archive, seat: Seat, is_private: bool) -> Self {
        let options = Options::decode(&*archive.setup.options).unwrap_or_default();
        let kind = match options.mode() {
            Mode::Practice => MatchKind::Practice,
            Mode::Tutorial => MatchKind::Tutorial,
            Mode::Unspecified if is_private => MatchKind::Private,
            Mode::Unspecified => MatchKind::Public,
        };
        let encoded = archive.steps.iter().flat_map(|step| &step.events);
        let events = encoded.filter_map(|event| Event::decode(&*event.body).ok()?.kind);
        let last_turn = events.rev().find_map(|event| match event {
            event::Kind::PhaseBegan(began) => Some(began.turn),
            _ => None,
        });
        let ending = EndReason::from_str_name(&format!("END_REASON_{}", archive.outcome.reason));
        let result = archive.outcome.results.get(usize::from(seat.0));
        Self {
            kind,
            result: result.copied().unwrap_or(SeatResult::NoContest),
            ending: ending.unwrap_or_default(),
            turns: last_turn.unwrap_or_default(),
        }
    }

    /// Of a match that was voided without an archive.
    pub fn no_contest() -> Self {
        let (result, ending) = (SeatResult::NoContest, EndReason::Unspecified);
        Self { kind: MatchKind::Public, result, ending, turns: 0 }
    }
}
