//! The deck rules.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use croupier_engine::{ContentFault, Rejection, Timestamp};

use crate::content::{
    Catalogue, DEFAULT_FORMAT, DeckRules, Design, Format, Lang, Limitation, PrintingId, Trigger,
};
use crate::proto::{self, Bounds, DeckFault, DeckRule, Entry, Reason, entry};
use crate::refusal::messages;
use crate::text::Writer;

/// How much of an unknown code is quoted back.
const QUOTED_CHARS_MAX: usize = 40;

/// Printings with their counts.
type Lines = Vec<(PrintingId, u32)>;

/// The cards of a legal deck in catalogue order, or everything that is wrong with it.
/// The format's legality list applies as of `on`, and not at all without it.
pub fn read(
    catalogue: &Catalogue,
    format: &Format,
    entry: &Entry,
    on: Option<Timestamp>,
) -> Result<Vec<PrintingId>, Faults> {
    let mut faults = Faults::default();
    let Some((mut lines, unknown_cards)) = faults.look_up(catalogue, format.deck, entry) else {
        return Err(faults);
    };
    let mut copies = BTreeMap::<&str, u32>::new();
    for &(printing, count) in &lines {
        let name_id = &catalogue.design(printing).name_id;
        if !copies.contains_key(&**name_id) && !catalogue.is_in_pool(format, printing) {
            faults.add(DeckRule::Pool, name_id);
        }
        let sum = copies.entry(name_id).or_default();
        *sum = sum.saturating_add(count);
    }
    let total = |counts: fn(&Design) -> bool| {
        let counted = lines.iter().filter(|(printing, _)| counts(catalogue.design(*printing)));
        counted.fold(0_u32, |sum, (_, count)| sum.saturating_add(*count))
    };

    let DeckRules { size, copies_max, triggers, heals_max, sentinels_max } = format.deck;
    faults.limit(DeckRule::Size, "", total(|_| true).saturating_add(unknown_cards), size..=size);
    for (name_id, &count) in &copies {
        faults.limit(DeckRule::Copies, name_id, count, 0..=copies_max);
    }
    if let Some(triggers) = triggers {
        faults.limit(
            DeckRule::Triggers,
            "",
            total(|card| card.trigger.is_some()),
            triggers..=triggers,
        );
    }
    let heals = total(|card| card.trigger == Some(Trigger::Heal));
    faults.limit(DeckRule::Heals, "", heals, 0..=heals_max);
    faults.limit(DeckRule::Sentinels, "", total(|card| card.sentinel), 0..=sentinels_max);
    if total(|card| card.grade == 0) == 0 {
        faults.limit(DeckRule::GradeZero, "", 0, 1..=size);
    }
    for restriction in format.restrictions() {
        if on.is_some_and(|now| restriction.is_in_force(now)) {
            faults.restrict(&restriction.rule, &copies);
        }
    }
    if !faults.0.is_empty() {
        return Err(faults);
    }
    lines.sort_unstable();
    Ok(lines.into_iter().flat_map(|(printing, count)| repeat_n(printing, count as usize)).collect())
}

#[derive(Debug, Default)]
pub struct Faults(pub Vec<DeckFault>);

impl Faults {
    /// The known lines and the number of unknown cards, or `None` if there is nothing to count.
    fn look_up(
        &mut self,
        catalogue: &Catalogue,
        rules: DeckRules,
        entry: &Entry,
    ) -> Option<(Lines, u32)> {
        let quoted = |code: &str| code.chars().take(QUOTED_CHARS_MAX).collect::<String>();
        let (mut lines, mut unknown_cards) = (Lines::new(), 0_u32);
        match &entry.deck {
            Some(entry::Deck::TrialDeck(set)) => {
                let Some(cards) = catalogue.trial_decks().get(set) else {
                    self.add(DeckRule::KnownTrialDeck, &quoted(set));
                    return None;
                };
                lines.extend(cards.iter().map(|&printing| (printing, 1)));
            }
            Some(entry::Deck::List(list)) if list.lines.len() > rules.size as usize => {
                self.limit(DeckRule::Lines, "", list.lines.len() as u32, 0..=rules.size);
                return None;
            }
            Some(entry::Deck::List(list)) => {
                for line in &list.lines {
                    match catalogue.with_code(&line.code) {
                        Some(_) if line.count == 0 => {}
                        Some(printing) => lines.push((printing, line.count)),
                        None => {
                            self.add(DeckRule::KnownPrinting, &quoted(&line.code));
                            unknown_cards = unknown_cards.saturating_add(line.count);
                        }
                    }
                }
            }
            None => {}
        }
        Some((lines, unknown_cards))
    }

    fn restrict(&mut self, rule: &Limitation, copies: &BTreeMap<&str, u32>) {
        if !rule.cards().iter().all(|card| copies.contains_key(&**card)) {
            return;
        }
        match rule {
            Limitation::Ban(card) => {
                self.add(DeckRule::Banned, card);
            }
            Limitation::Limit { card, copies: max } => {
                self.limit(DeckRule::Limited, card, copies[&**card], 0..=*max);
            }
            Limitation::NotTogether([card, other]) => {
                self.add(DeckRule::NotTogether, card).other = other.clone();
            }
        }
    }

    fn limit(&mut self, rule: DeckRule, subject: &str, found: u32, allowed: RangeInclusive<u32>) {
        if !allowed.contains(&found) {
            let bounds = Bounds { found, min: *allowed.start(), max: *allowed.end() };
            self.add(rule, subject).bounds = Some(bounds);
        }
    }

    fn add(&mut self, rule: DeckRule, subject: &str) -> &mut DeckFault {
        self.0.push_mut(DeckFault {
            rule: rule.into(),
            subject: subject.into(),
            ..DeckFault::default()
        })
    }

    pub fn rejection(self, catalogue: &Catalogue) -> Rejection {
        let explain = |lang| {
            let writer = Writer::new(catalogue, lang);
            self.0.iter().map(|fault| writer.deck_fault(fault)).collect::<Vec<_>>().join(" ")
        };
        let rejection = Rejection::new(Reason::IllegalDeck.code(), explain(Lang::En));
        rejection.with_details(&proto::Refusal {
            reason: Reason::IllegalDeck.into(),
            messages: messages(explain),
            deck_faults: self.0,
            ..Default::default()
        })
    }
}

/// A set that is sold as a ready deck must make a legal one, or nobody could queue with it.
pub fn trial_deck_faults(catalogue: &Catalogue) -> Vec<ContentFault> {
    let format = catalogue.format(DEFAULT_FORMAT).expect("content has the default format");
    let check = |set: &String| {
        let faults = read(catalogue, format, &Entry::trial_deck(set), None).err()?;
        Some(ContentFault {
            file: format!("sets/{}/cards.yaml", set.to_lowercase()),
            line: None,
            cause: format!(
                "`in_trial_deck` makes no legal deck: {}",
                faults.rejection(catalogue).message
            ),
        })
    };
    catalogue.trial_decks().keys().filter_map(check).collect()
}
