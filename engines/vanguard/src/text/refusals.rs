//! Why something was refused, in a player's words.

use fluent_bundle::FluentValue;

use super::{Phrasebook, Writer};
use crate::content::Named;
use crate::proto::{Bounds, DeckFault, DeckRule, Reason};

impl Phrasebook {
    pub fn refusal(&self, reason: Reason, bounds: Option<Bounds>) -> String {
        let text = self.say(&format!("reason-{}", reason.code()), &[]);
        // A prompt's id means nothing to a player.
        match bounds.filter(|_| reason != Reason::StalePrompt) {
            Some(bounds) => format!("{text} {}", self.say("out-of-bounds", &self.numbers(bounds))),
            None => text,
        }
    }

    fn numbers(
        &self,
        Bounds { found, min, max }: Bounds,
    ) -> Vec<(&'static str, FluentValue<'static>)> {
        let mut values = vec![("found", found.into()), ("min", min.into()), ("max", max.into())];
        let id = match min {
            _ if min == max => "allowed-exactly",
            0 => "allowed-at-most",
            _ => "allowed-range",
        };
        values.push(("allowed", self.say(id, &values).into()));
        values
    }
}

impl Writer<'_> {
    pub fn deck_fault(&self, fault: &DeckFault) -> String {
        let mut values = self.book.numbers(fault.bounds.unwrap_or_default());
        for (key, id) in [("subject", &fault.subject), ("other", &fault.other)] {
            let is_code =
                matches!(fault.rule(), DeckRule::KnownPrinting | DeckRule::KnownTrialDeck);
            let name = if is_code { id } else { self.name(Named::Card, id) };
            values.push((key, self.book.quoted(name).into()));
        }
        let rule = fault.rule().as_str_name().trim_start_matches("DECK_RULE_");
        self.book.say(&format!("deck-{rule}"), &values)
    }
}
