//! Decks as players keep them: what is wrong with one, and what a queue entry needs of a collection.

use croupier_engine::{Game, Rejection, Timestamp};
use serde::Serialize;

use super::Cards;
use crate::content::Lang;
use crate::proto::{DeckFault, Entry, Mode, Options};
use crate::text::{Phrasebook, Writer};
use crate::{Vanguard, deck, options};

/// A broken deck rule, or a line of a list that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// Such as `SIZE` or `UNKNOWN_CARD`.
    pub rule: String,
    pub line: Option<u32>,
    /// The name id, code or text at fault.
    pub subject: String,
    /// For an unknown card, the nearest name or code.
    pub suggestion: Option<String>,
    pub message: String,
}

impl Problem {
    pub(super) fn in_list(rule: &str, line: u32, subject: &str, book: &Phrasebook) -> Self {
        let subject: String = subject.chars().filter(|it| !it.is_control()).take(80).collect();
        let message =
            book.say(&format!("list-{rule}"), &[("subject", book.quoted(&subject).into())]);
        Self { rule: rule.into(), line: Some(line), subject, suggestion: None, message }
    }
}

impl Vanguard {
    /// The id of the format, of which the default one may be left empty.
    pub fn format_id(&self, id: &str) -> Result<&str, Rejection> {
        Ok(&options::format(&self.catalogue, id)?.id)
    }

    /// Everything that would keep a queue of this format from taking the deck now.
    pub fn check_deck(
        &self,
        format: &str,
        cards: &Cards,
        lang: &str,
        now: Timestamp,
    ) -> Result<Vec<Problem>, Rejection> {
        let format = options::format(&self.catalogue, format)?;
        let faults = deck::read(&self.catalogue, format, &Entry::of_cards(cards), Some(now)).err();
        let writer = Writer::new(&self.catalogue, Lang::of(lang));
        let problem = |fault: DeckFault| Problem {
            rule: fault.rule().as_str_name().trim_start_matches("DECK_RULE_").into(),
            message: writer.deck_fault(&fault),
            subject: fault.subject,
            ..Problem::default()
        };
        Ok(faults.unwrap_or_default().0.into_iter().map(problem).collect())
    }

    /// Options of this format, with every default filled in.
    pub fn default_options(&self, format: &str) -> Result<Options, Rejection> {
        self.complete_options(Options { format: format.into(), ..Options::default() })
    }

    /// What a player must own to queue with `entry`: nothing, against the server.
    pub fn cards_needed(
        &self,
        options: &Options,
        entry: &Entry,
        now: Timestamp,
    ) -> Result<Cards, Rejection> {
        if options.mode() != Mode::Unspecified {
            return Ok(Cards::new());
        }
        let format = options::format(&self.catalogue, &options.format)?;
        let copies = deck::read(&self.catalogue, format, entry, Some(now));
        Ok(self.count(&copies.map_err(|faults| faults.rejection(&self.catalogue))?))
    }
}

impl Entry {
    pub fn of_cards(cards: &Cards) -> Self {
        Self::list(cards.iter().map(|(code, &count)| (code.as_str(), count)))
    }
}
