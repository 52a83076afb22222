//! The deck rules.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use croupier_engine::Rejection;

use crate::content::{Catalogue, Design, PrintingId, Trigger};
use crate::proto::{self, Bounds, DeckFault, DeckRule, Entry, Reason, entry};

pub const DECK_SIZE: u32 = 50;
pub const COPIES_MAX: u32 = 4;
pub const TRIGGERS: u32 = 16;
pub const HEALS_MAX: u32 = 4;
pub const SENTINELS_MAX: u32 = 4;
/// How much of an unknown code is quoted back.
const QUOTED_CHARS_MAX: usize = 40;

/// The cards of a legal deck in catalogue order, or everything that is wrong with it.
pub fn read(catalogue: &Catalogue, entry: &Entry) -> Result<Vec<PrintingId>, Rejection> {
    let mut faults = Faults::default();
    let mut lines = Vec::new();
    let mut unknown_cards = 0_u32;
    match &entry.deck {
        Some(entry::Deck::TrialDeck(set)) => match catalogue.trial_decks().get(set) {
            Some(cards) => lines.extend(cards.iter().map(|&printing| (printing, 1))),
            None => {
                faults.unknown(DeckRule::KnownTrialDeck, set);
                return Err(faults.into());
            }
        },
        Some(entry::Deck::List(list)) => {
            faults.limit(DeckRule::Lines, "", list.lines.len() as u32, 0..=DECK_SIZE);
            if !faults.0.is_empty() {
                return Err(faults.into());
            }
            for line in &list.lines {
                if let Some(printing) = catalogue.with_code(&line.code) {
                    lines.push((printing, line.count));
                } else {
                    faults.unknown(DeckRule::KnownPrinting, &line.code);
                    unknown_cards = unknown_cards.saturating_add(line.count);
                }
            }
        }
        None => {}
    }
    faults.count(catalogue, &lines, unknown_cards);
    if !faults.0.is_empty() {
        return Err(faults.into());
    }
    lines.sort_unstable();
    Ok(lines.into_iter().flat_map(|(printing, count)| repeat_n(printing, count as usize)).collect())
}

#[derive(Default)]
struct Faults(Vec<DeckFault>);

impl Faults {
    fn count(&mut self, catalogue: &Catalogue, lines: &[(PrintingId, u32)], unknown_cards: u32) {
        let total = |counts: fn(&Design) -> bool| {
            let counted = lines.iter().filter(|(printing, _)| counts(catalogue.design(*printing)));
            counted.fold(0_u32, |sum, (_, count)| sum.saturating_add(*count))
        };
        let size = total(|_| true).saturating_add(unknown_cards);
        self.limit(DeckRule::Size, "", size, DECK_SIZE..=DECK_SIZE);

        let mut copies = BTreeMap::<&str, u32>::new();
        for &(printing, count) in lines {
            let sum = copies.entry(&catalogue.design(printing).name_id).or_default();
            *sum = sum.saturating_add(count);
        }
        for (name_id, count) in copies {
            self.limit(DeckRule::Copies, name_id, count, 0..=COPIES_MAX);
        }
        let triggers = total(|card| card.trigger.is_some());
        let heals = total(|card| card.trigger == Some(Trigger::Heal));
        self.limit(DeckRule::Triggers, "", triggers, TRIGGERS..=TRIGGERS);
        self.limit(DeckRule::Heals, "", heals, 0..=HEALS_MAX);
        self.limit(DeckRule::Sentinels, "", total(|card| card.sentinel), 0..=SENTINELS_MAX);
        if total(|card| card.grade == 0) == 0 {
            self.limit(DeckRule::GradeZero, "", 0, 1..=DECK_SIZE);
        }
    }

    fn limit(&mut self, rule: DeckRule, subject: &str, found: u32, allowed: RangeInclusive<u32>) {
        if !allowed.contains(&found) {
            let bounds = Some(Bounds { found, min: *allowed.start(), max: *allowed.end() });
            self.0.push(DeckFault { rule: rule.into(), subject: subject.into(), bounds });
        }
    }

    fn unknown(&mut self, rule: DeckRule, code: &str) {
        let subject = code.chars().take(QUOTED_CHARS_MAX).collect();
        self.0.push(DeckFault { rule: rule.into(), subject, bounds: None });
    }
}

impl From<Faults> for Rejection {
    fn from(Faults(deck_faults): Faults) -> Self {
        let causes: Vec<_> = deck_faults.iter().map(DeckFault::to_string).collect();
        let reason = Reason::IllegalDeck;
        let details = proto::Refusal { reason: reason.into(), deck_faults, ..Default::default() };
        Self::new(reason.code(), causes.join("; ")).with_details(&details)
    }
}

impl fmt::Display for DeckFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = &self.subject;
        let counted = match self.rule() {
            DeckRule::KnownTrialDeck => return write!(f, "there is no trial deck {subject:?}"),
            DeckRule::KnownPrinting => return write!(f, "there is no printing {subject:?}"),
            DeckRule::Lines => "lines",
            DeckRule::Size | DeckRule::Unspecified => "cards",
            DeckRule::Copies => "copies of ",
            DeckRule::Triggers => "triggers",
            DeckRule::Heals => "heal triggers",
            DeckRule::Sentinels => "sentinels",
            DeckRule::GradeZero => "grade 0 cards",
        };
        write!(f, "the number of {counted}{subject} is {}", self.bounds.unwrap_or_default())
    }
}
