//! A format: which cards may be played, in what decks and under which rule options.

use std::collections::BTreeMap;

use croupier_engine::Timestamp;
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::source::or_empty;
use super::validate::{Flaw, check_known, ensure};
use super::{Lang, Named, Names};

/// The format of a match whose options name none. All content must have it.
pub const DEFAULT_FORMAT: &str = "classic";
/// Enough for a first vanguard, a hand and some turns, and few enough to bound a match's state.
const DECK_SIZES: std::ops::RangeInclusive<u32> = 20..=100;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    #[serde(rename = "schema")]
    _schema: u32,
    /// The name of its file.
    #[serde(skip)]
    pub id: String,
    pub name: BTreeMap<Lang, String>,
    /// The pool is the cards of these sets, in any printing. `None` admits every set.
    pub sets: Option<Vec<String>>,
    pub deck: DeckRules,
    pub rules: RuleOptions,
    #[serde(default, deserialize_with = "or_empty")]
    pub legality: Vec<Spanned<Restriction>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckRules {
    pub size: u32,
    pub copies_max: u32,
    /// The exact number. `None` allows any.
    pub triggers: Option<u32>,
    pub heals_max: u32,
    pub sentinels_max: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleOptions {
    pub damage_face: DamageFace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DamageFace {
    Official,
    Concealed,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Restriction {
    pub from: Date,
    /// The first moment at which it no longer holds.
    pub until: Option<Date>,
    pub rule: Limitation,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Limitation {
    Ban(String),
    Limit { card: String, copies: u32 },
    NotTogether([String; 2]),
}

/// A day, which begins at midnight UTC, or an RFC 3339 time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Date(pub Timestamp);

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parsed = text.parse::<prost_types::Timestamp>().ok();
        let seconds = parsed.and_then(|time| u64::try_from(time.seconds).ok());
        let millis = seconds.and_then(|seconds| seconds.checked_mul(1000));
        millis.map(|millis| Self(Timestamp::from_millis(millis))).ok_or_else(|| {
            format!("{text} is not a date such as 2027-03-01 or 2027-03-01T09:00:00Z")
        })
    }
}

impl Restriction {
    pub fn has_lapsed(&self, now: Timestamp) -> bool {
        self.until.is_some_and(|until| until.0 <= now)
    }

    pub fn is_in_force(&self, now: Timestamp) -> bool {
        self.from.0 <= now && !self.has_lapsed(now)
    }

    pub(super) fn flaws(&self, deck: DeckRules, names: &Names) -> Vec<Flaw> {
        let mut checks =
            vec![ensure(!self.has_lapsed(self.from.0), "`until` must be after `from`")];
        checks.extend(self.rule.cards().iter().map(|card| check_known(names, Named::Card, card)));
        match &self.rule {
            Limitation::Ban(_) => {}
            Limitation::Limit { copies, .. } => checks.push(ensure(
                (1..deck.copies_max).contains(copies),
                "`copies` must be at least 1 and below `copies_max`",
            )),
            Limitation::NotTogether([first, second]) => {
                checks.push(ensure(first != second, "`not_together` takes two different cards"));
            }
        }
        checks.into_iter().filter_map(Result::err).collect()
    }
}

impl Limitation {
    pub fn cards(&self) -> &[String] {
        match self {
            Self::Ban(card) | Self::Limit { card, .. } => std::slice::from_ref(card),
            Self::NotTogether(cards) => cards,
        }
    }
}

impl Format {
    pub fn restrictions(&self) -> impl Iterator<Item = &Restriction> {
        self.legality.iter().map(|restriction| &restriction.value)
    }

    pub(super) fn flaws(&self, is_set: impl Fn(&str) -> bool) -> Vec<Flaw> {
        let DeckRules { size, copies_max, triggers, .. } = self.deck;
        let (min, max) = DECK_SIZES.into_inner();
        let mut checks = vec![
            ensure(DECK_SIZES.contains(&size), &format!("`size` must be {min} to {max}")),
            ensure(copies_max > 0, "`copies_max` must be at least 1"),
            ensure(triggers.unwrap_or(0) <= size, "`triggers` is more than the deck holds"),
        ];
        for lang in Lang::ALL {
            let is_named = self.name.get(&lang).is_some_and(|name| !name.is_empty());
            checks.push(ensure(is_named, &format!("`name` has no {} translation", lang.code())));
        }
        for set in self.sets.iter().flatten() {
            checks.push(ensure(is_set(set), &format!("there is no set `{set}`")));
        }
        checks.into_iter().filter_map(Result::err).collect()
    }
}
