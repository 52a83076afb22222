//! The formats' legality lists, for an editor that is not a text editor.

use std::collections::BTreeMap;

use croupier_engine::{ContentFiles, Timestamp};

use crate::content::{Lang, Limitation, Named, Restriction, tidy};
use crate::{Vanguard, proto};

/// The start of the year 10000, which RFC 3339 cannot write.
const TIME_MAX_MS: u64 = 253_402_300_800_000;

/// One entry of a legality list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The name id of one card, or of two that may not share a deck.
    pub cards: Vec<String>,
    /// For one card. 0 bans it.
    pub copies_max: u32,
    pub from: Timestamp,
    pub until: Option<Timestamp>,
}

impl From<&Restriction> for Listing {
    fn from(Restriction { from, until, rule }: &Restriction) -> Self {
        let copies_max = if let Limitation::Limit { copies, .. } = rule { *copies } else { 0 };
        Self { cards: rule.cards().into(), copies_max, from: from.0, until: until.map(|it| it.0) }
    }
}

impl Listing {
    fn to_yaml(&self) -> Result<String, String> {
        let rule = match (self.cards.as_slice(), self.copies_max) {
            ([card], 0) => format!("ban: {card:?}"),
            ([card], copies) => format!("limit: {{card: {card:?}, copies: {copies}}}"),
            ([first, second], 0) => format!("not_together: [{first:?}, {second:?}]"),
            _ => return Err("an entry has one card, or two and no count of copies".into()),
        };
        let until = self.until.map(|until| date(until).map(|until| format!("until: {until}, ")));
        let (from, until) = (date(self.from)?, until.transpose()?.unwrap_or_default());
        Ok(format!("  - {{from: {from}, {until}rule: {{{rule}}}}}\n"))
    }
}

fn date(time: Timestamp) -> Result<String, String> {
    let written = (time.millis() < TIME_MAX_MS).then(|| format!("\"{}\"", proto::timestamp(time)));
    written.ok_or_else(|| "a date must be before the year 10000".into())
}

/// A format's file with all else as its author wrote it, comments too.
fn without_legality(file: &str) -> String {
    let (mut kept, mut is_legality) = (String::new(), false);
    for line in tidy(file).lines() {
        if line.starts_with(char::is_alphabetic) {
            is_legality = line.starts_with("legality:");
        }
        if !is_legality {
            kept += line;
            kept.push('\n');
        }
    }
    kept
}

impl Vanguard {
    /// By format, with the lapsed and the upcoming entries.
    pub fn ban_lists(&self) -> BTreeMap<&str, Vec<Listing>> {
        let formats = self.catalogue.formats();
        formats.map(|it| (it.id.as_str(), it.restrictions().map(Listing::from).collect())).collect()
    }

    /// This content with another list for one format. Loading it finds what else is wrong with the list.
    pub fn files_with_ban_list(
        &self,
        format: &str,
        listings: &[Listing],
    ) -> Result<ContentFiles, String> {
        let mut cards = listings.iter().flat_map(|listing| &listing.cards);
        if let Some(card) = cards.find(|card| !self.catalogue.names().knows(Named::Card, card)) {
            return Err(format!("there is no card `{card:.64}`"));
        }
        let entries = listings.iter().map(Listing::to_yaml).collect::<Result<String, _>>()?;
        let mut files = croupier_engine::Game::content(self);
        let file = files.0.get_mut(&format!("formats/{format}.yaml"));
        let file = file.ok_or_else(|| format!("there is no format `{format:.64}`"))?;
        *file = format!("{}legality:\n{entries}", without_legality(file));
        Ok(files)
    }

    /// Of every card.
    pub fn name_ids(&self) -> impl Iterator<Item = &str> {
        self.catalogue.designs().iter().map(|design| design.name_id.as_str())
    }

    /// In English and in Russian.
    pub fn card_names<'a>(&'a self, name_id: &'a str) -> [&'a str; 2] {
        self.names_of(Named::Card, name_id)
    }

    pub fn clan_names<'a>(&'a self, clan: &'a str) -> [&'a str; 2] {
        self.names_of(Named::Clan, clan)
    }

    /// What this content no longer has goes by its id.
    fn names_of<'a>(&'a self, kind: Named, id: &'a str) -> [&'a str; 2] {
        Lang::ALL.map(|lang| self.catalogue.names().get(lang, kind, id).unwrap_or(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_list_reads_back_and_the_next_replaces_it() {
        let listing = |cards: &[&str], copies_max, until: Option<u64>| Listing {
            cards: cards.iter().map(|&card| card.into()).collect(),
            copies_max,
            from: Timestamp::from_millis(1_800_000_000_000),
            until: until.map(Timestamp::from_millis),
        };
        let list = vec![
            listing(&["barcgal"], 0, Some(1_900_000_001_000)),
            listing(&["wingal"], 2, None),
            listing(&["blaster_blade", "dragonic_overlord"], 0, None),
        ];
        let edit = |game: &Vanguard, list: &[Listing]| {
            Vanguard::load(game.files_with_ban_list("classic", list).unwrap()).unwrap()
        };
        let strict = edit(&Vanguard::new(), &list);
        assert_eq!(strict.ban_lists()["classic"], list);
        assert_eq!(edit(&strict, &[]).ban_lists()["classic"], []);
    }
}
