//! How rules text names cards: by a filter, as a group, or as the ones that a step acts on.

use super::Writer;
use crate::content::{Filter, Group, Named, Zone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Noun {
    Card,
    Unit,
    RearGuard,
}

/// The part that a noun plays in its sentence, which decides its case and number.
#[derive(Clone, Copy)]
pub enum Form {
    Subject,
    Object,
    Each,
    All,
    None,
    Counted(u8),
    UpTo(u8),
}

impl Form {
    pub fn key(self) -> &'static str {
        match self {
            Self::Subject => "subject",
            Self::Object => "object",
            Self::Each => "each",
            Self::All => "all",
            Self::None => "none",
            Self::Counted(_) => "counted",
            Self::UpTo(_) => "up-to",
        }
    }

    fn count(self) -> u8 {
        match self {
            Self::Counted(count) | Self::UpTo(count) => count,
            _ => 1,
        }
    }
}

impl Group {
    pub(super) fn noun(self) -> Noun {
        match self {
            Self::YourUnits | Self::YourAttackedUnit => Noun::Unit,
            Self::YourRearGuards | Self::OpponentRearGuards => Noun::RearGuard,
            Self::YourHand | Self::YourDamage | Self::YourDeck | Self::OpponentHand => Noun::Card,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::YourUnits => "your_units",
            Self::YourRearGuards => "your_rear_guards",
            Self::YourAttackedUnit => "your_attacked_unit",
            Self::YourHand => "your_hand",
            Self::YourDamage => "your_damage",
            Self::YourDeck => "your_deck",
            Self::OpponentRearGuards => "opponent_rear_guards",
            Self::OpponentHand => "opponent_hand",
        }
    }
}

impl Writer<'_> {
    /// Such as "2 Kagero cards of grade 1 or lower".
    pub(super) fn cards(&self, noun: Noun, filter: &Filter, form: Form) -> String {
        let noun = match noun {
            _ if filter.vanguard => "noun-vanguard",
            Noun::Card => "noun-card",
            Noun::Unit => "noun-unit",
            Noun::RearGuard => "noun-rear_guard",
        };
        let mut values = vec![("form", form.key().into()), ("count", form.count().into())];
        let clan = filter.clan.as_ref().map(|clan| self.name(Named::Clan, clan));
        let starts_with_vowel = clan.is_some_and(|clan| clan.starts_with(['A', 'E', 'I', 'O']));
        let names = filter.named.iter().map(|name_id| self.card_name(name_id));
        values.extend([
            ("noun", self.book.say(noun, &values).into()),
            ("initial", if starts_with_vowel { "vowel" } else { "consonant" }.into()),
            ("clan", self.unless_empty("filter-clan", "clan", clan.unwrap_or_default()).into()),
            ("grade", self.unless_empty("filter-grade", "grades", &self.grades(filter)).into()),
            (
                "names",
                self.unless_empty("filter-named", "names", &self.book.list("or", names)).into(),
            ),
            ("other", if filter.other { self.plain("filter-other") } else { String::new() }.into()),
        ]);
        self.book.say("cards", &values)
    }

    fn grades(&self, filter: &Filter) -> String {
        let limits =
            [("exactly", filter.grade), ("min", filter.grade_min), ("max", filter.grade_max)];
        let given = limits.into_iter().filter_map(|(key, grade)| {
            Some(self.book.say(&format!("filter-grade-{key}"), &[("grade", grade?.into())]))
        });
        self.book.list("and", given)
    }

    /// Such as "each Kagero rear-guard on your field".
    pub(super) fn group(&self, group: Group, filter: &Filter, form: Form) -> String {
        let cards = self.cards(group.noun(), filter, form);
        self.with(&format!("group-{}", group.key()), "cards", &cards)
    }

    /// `prefix` picks the wording: the zone's bare name, or with a preposition.
    pub(super) fn zones(&self, prefix: &str, zones: &[Zone]) -> String {
        let key = |zone: &Zone| match zone {
            Zone::Vanguard => "vanguard",
            Zone::RearGuard => "rear_guard",
            Zone::Guardian => "guardian",
            Zone::Hand => "hand",
            Zone::Drop => "drop",
        };
        self.book
            .list("or", zones.iter().map(|zone| self.plain(&format!("{prefix}-{}", key(zone)))))
    }

    pub(super) fn card_name(&self, name_id: &str) -> String {
        self.book.quoted(self.name(Named::Card, name_id))
    }
}
