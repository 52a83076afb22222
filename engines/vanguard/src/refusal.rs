//! Why an intent is refused.

use std::fmt;
use std::ops::RangeInclusive;

use croupier_engine::Rejection;

use crate::proto::{self, Bounds, Reason};
use crate::state::CardId;

/// Cheap to make, because listing the legal intents makes many. The words come later, if at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    reason: Reason,
    card: CardId,
    bounds: Option<Bounds>,
}

impl Reason {
    pub(crate) fn about(self, card: CardId) -> Refusal {
        Refusal { reason: self, card, bounds: None }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        reason.about(CardId::NONE)
    }
}

pub fn require(holds: bool, otherwise: impl Into<Refusal>) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

pub fn require_within(
    found: u32,
    allowed: RangeInclusive<u32>,
    otherwise: impl Into<Refusal>,
) -> Result<(), Refusal> {
    let bounds = Some(Bounds { found, min: *allowed.start(), max: *allowed.end() });
    require(allowed.contains(&found), Refusal { bounds, ..otherwise.into() })
}

/// A rejection whose details hold only its reason.
pub fn rejection(reason: Reason, message: impl Into<String>) -> Rejection {
    Rejection::new(reason.code(), message).with_details(&Refusal::from(reason).details())
}

impl Refusal {
    pub fn details(self) -> proto::Refusal {
        let Self { reason, card, bounds } = self;
        proto::Refusal { reason: reason.into(), card_id: card.0, bounds, deck_faults: Vec::new() }
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.reason.code(), refusal.to_string()).with_details(&refusal.details())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.card != CardId::NONE {
            write!(f, "card {}: ", self.card.0)?;
        }
        f.write_str(explain(self.reason))?;
        self.bounds.map_or(Ok(()), |bounds| write!(f, " ({bounds})"))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, min, max } = self;
        if min == max {
            write!(f, "{found}, and it must be {min}")
        } else {
            write!(f, "{found}, and it must be {min} to {max}")
        }
    }
}

fn explain(reason: Reason) -> &'static str {
    match reason {
        Reason::Unspecified => "refused",
        Reason::InvalidOptions => "the options are invalid",
        Reason::UnknownFormat => "there is no such format",
        Reason::IllegalDeck => "the deck is illegal",
        Reason::InvalidQuery => "the query is invalid",
        Reason::EmptyIntent => "the intent has no action",
        Reason::NotAPlayer => "only the two players can act",
        Reason::MatchOver => "the match has ended",
        Reason::NotPrompted => "nothing is asked of you now",
        Reason::StalePrompt => "the prompt id is not that of your open prompt",
        Reason::WrongAction => "your open prompt does not take this kind of action",
        Reason::NotInHand => "it is not in your hand",
        Reason::NotYourUnit => "it is not one of your units",
        Reason::WrongGrade => "its grade does not suit your vanguard's",
        Reason::InvalidCircle => "that circle cannot be used for this",
        Reason::EmptyColumn => "that column has no unit to move",
        Reason::NoSuchAbility => "you have no such ability to play",
        Reason::WrongZone => "the ability cannot be played from where the card is",
        Reason::CannotPay => "you cannot pay the whole cost",
        Reason::FirstTurn => "nobody attacks on the first turn of the match",
        Reason::NotInFrontRow => "it is not in the front row",
        Reason::UnitRested => "it is rested",
        Reason::Restraint => "it has Restraint",
        Reason::InvalidTarget => "the attacker cannot attack it",
        Reason::NoBooster => "no standing unit with Boost is behind it",
        Reason::CannotBeBoosted => "it cannot be boosted",
        Reason::CannotIntercept => "it is not a rear-guard with Intercept",
        Reason::UnderAttack => "the attacked unit cannot intercept",
        Reason::NotACandidate => "it is not a candidate, or is chosen twice",
        Reason::WrongCount => "the number of cards is wrong",
    }
}
