//! Why an intent is refused.

use std::fmt;
use std::ops::RangeInclusive;

use croupier_engine::Rejection;

use crate::content::Lang;
use crate::proto::{self, Bounds, LocalText, Reason};
use crate::state::CardId;
use crate::text::Phrasebook;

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

/// A text in every language.
pub fn messages(text: impl Fn(Lang) -> String) -> Vec<LocalText> {
    Lang::ALL.map(|lang| LocalText { lang: lang.code().into(), text: text(lang) }).into()
}

impl Refusal {
    pub fn explain(self, lang: Lang) -> String {
        Phrasebook::of(lang).refusal(self.reason, self.bounds)
    }

    pub fn details(self) -> proto::Refusal {
        proto::Refusal {
            reason: self.reason.into(),
            card_id: self.card.0,
            bounds: self.bounds,
            deck_faults: Vec::new(),
            messages: messages(|lang| self.explain(lang)),
        }
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.reason.code(), refusal.to_string()).with_details(&refusal.details())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Lang::En))
    }
}
