//! What the game around the matches needs to know of a finished one.

use std::collections::{BTreeMap, BTreeSet};

use croupier_engine::{Archive, Seat, SeatResult};
use prost::Message;
use serde::Deserialize;

use super::achievements::{Deed, DeedKind, Fact, Facts, Tag};
use crate::Vanguard;
use crate::content::Design;
use crate::proto::{EndReason, Entry, Event, Mode, Options, Trigger, Zone, entry, event};

/// What a queue's matches are played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    #[default]
    Casual,
    /// For stars too.
    Ranked,
    Draft,
    /// Of no queue: one user invited the other.
    #[serde(skip)]
    Private,
    /// Of a sanctioned event, which pays at its end.
    #[serde(skip)]
    Tournament,
}

impl Stakes {
    pub const ALL: [Self; 5] =
        [Self::Casual, Self::Ranked, Self::Draft, Self::Private, Self::Tournament];

    pub fn code(self) -> &'static str {
        match self {
            Self::Casual => "casual",
            Self::Ranked => "ranked",
            Self::Draft => "draft",
            Self::Private => "private",
            Self::Tournament => "tournament",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchKind {
    /// Between two users.
    Versus(Stakes),
    Practice,
    Tutorial,
}

/// One seat's match.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub kind: MatchKind,
    pub format: String,
    pub result: SeatResult,
    /// Unspecified if the host ended the match.
    pub ending: EndReason,
    pub facts: Facts,
    pub entry: Entry,
}

impl Summary {
    /// It reads the stored events, so it needs neither the match's rules nor its content.
    pub fn of(archive: &Archive, seat: Seat, stakes: Stakes) -> Self {
        let options = Options::decode(&*archive.setup.options).unwrap_or_default();
        let kind = match options.mode() {
            Mode::Practice => MatchKind::Practice,
            Mode::Tutorial => MatchKind::Tutorial,
            Mode::Unspecified => MatchKind::Versus(stakes),
        };
        let ending = EndReason::from_str_name(&format!("END_REASON_{}", archive.outcome.reason));
        let entry =
            archive.setup.entries.get(seat.index()).and_then(|it| Entry::decode(&it[..]).ok());
        Self {
            kind,
            format: options.format,
            result: archive
                .outcome
                .results
                .get(seat.index())
                .copied()
                .unwrap_or(SeatResult::NoContest),
            ending: ending.unwrap_or_default(),
            facts: facts(archive, seat),
            entry: entry.unwrap_or_default(),
        }
    }

    /// Of a match that was voided without an archive.
    pub fn no_contest(stakes: Stakes) -> Self {
        let (kind, result) = (MatchKind::Versus(stakes), SeatResult::NoContest);
        let (format, ending, facts, entry) = Default::default();
        Self { kind, format, result, ending, facts, entry }
    }

    /// The turns that began, of both players together.
    pub fn turns(&self) -> u32 {
        self.facts.get(&Fact::Turns).copied().unwrap_or_default()
    }

    /// Whether it moves ratings, and counts in a deck's record.
    pub fn is_rated(&self) -> bool {
        let is_queued =
            matches!(self.kind, MatchKind::Versus(Stakes::Casual | Stakes::Ranked | Stakes::Draft));
        is_queued && self.result != SeatResult::NoContest
    }
}

fn facts(archive: &Archive, seat: Seat) -> Facts {
    let encoded = archive.steps.iter().flat_map(|step| &step.events);
    let seen = encoded.filter(|event| event.audience.includes(croupier_engine::Viewer::Seat(seat)));
    let (me, mut is_my_turn, mut facts) = (u32::from(seat.0), false, Facts::new());
    let is_damage = |zone| u32::from(matches!(zone, Zone::FaceUpDamage | Zone::FaceDownDamage));
    for event in seen.filter_map(|event| Event::decode(&*event.body).ok()?.kind) {
        let mut change = |fact, change: &dyn Fn(u32) -> u32| {
            let value = facts.entry(fact).or_default();
            *value = change(*value);
        };
        match event {
            event::Kind::PhaseBegan(began) => {
                is_my_turn = began.turn_seat == Some(me);
                change(Fact::Turns, &|_| began.turn);
            }
            event::Kind::CardMoved(moved) if moved.seat == me => {
                let (gained, lost) = (is_damage(moved.to_zone()), is_damage(moved.from_zone()));
                change(Fact::Damage, &|damage| (damage + gained).saturating_sub(lost));
            }
            event::Kind::TriggerActivated(checked) if checked.seat == me => {
                let fact = match checked.trigger() {
                    Trigger::Critical => Fact::Criticals,
                    Trigger::Draw => Fact::Draws,
                    Trigger::Stand => Fact::Stands,
                    Trigger::Heal => Fact::Heals,
                    Trigger::Unspecified => continue,
                };
                change(fact, &|count| count + 1);
            }
            event::Kind::AbilityPlayed(played) if played.seat == me => {
                change(Fact::Abilities, &|count| count + 1)
            }
            event::Kind::AttackResolved(attack) if is_my_turn => {
                change(Fact::Hits, &|count| count + u32::from(attack.hit));
                change(Fact::Power, &|best| best.max(attack.attacker_power.max(0).unsigned_abs()));
            }
            _ => {}
        }
    }
    facts
}

impl Vanguard {
    /// A paid match, as achievements see it.
    pub fn deed_of(&self, played: &Summary) -> Deed {
        let mut deed = Deed::new(DeedKind::Match, played.facts.clone());
        deed.tags.extend(self.majority_clan(&played.entry).map(|clan| Tag::Clan(clan.into())));
        deed.facts.insert(Fact::Clans, self.clans_in(&played.entry).len() as u32);
        let tags = [
            (Tag::Win, played.result == SeatResult::Win),
            (Tag::Draw, played.result == SeatResult::Draw),
            (Tag::Ranked, played.kind == MatchKind::Versus(Stakes::Ranked)),
            (Tag::Draft, played.kind == MatchKind::Versus(Stakes::Draft)),
            (Tag::ByDamage, played.ending == EndReason::Damage),
            (Tag::ByDeckOut, played.ending == EndReason::DeckOut),
        ];
        deed.tags.extend(tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)));
        deed
    }

    /// The most numerous first.
    pub fn clans_by_size(&self, entry: &Entry) -> Vec<&str> {
        let mut clans: Vec<_> = self.clans_in(entry).into_iter().collect();
        clans.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        clans.into_iter().map(|(clan, _)| clan).collect()
    }

    /// More than half the deck is of it.
    pub(super) fn majority_clan(&self, entry: &Entry) -> Option<&str> {
        let clans = self.clans_in(entry);
        let size: u32 = clans.values().sum();
        clans.into_iter().find(|(_, count)| count * 2 > size).map(|(clan, _)| clan)
    }

    /// Each card of the deck once, whatever its printings.
    pub fn name_ids_in(&self, entry: &Entry) -> Vec<&str> {
        let designs = self.designs_in(entry).into_iter();
        let ids: BTreeSet<_> = designs.map(|(design, _)| design.name_id.as_str()).collect();
        ids.into_iter().collect()
    }

    fn clans_in(&self, entry: &Entry) -> BTreeMap<&str, u32> {
        let mut clans = BTreeMap::new();
        for (design, count) in self.designs_in(entry) {
            *clans.entry(design.clan.as_str()).or_default() += count;
        }
        clans
    }

    /// For each line of the deck that this content knows, its card and its copies.
    fn designs_in(&self, entry: &Entry) -> Vec<(&Design, u32)> {
        let lines: Vec<_> = match &entry.deck {
            Some(entry::Deck::TrialDeck(set)) => {
                self.trial_deck(set).into_iter().flatten().collect()
            }
            Some(entry::Deck::List(list)) => {
                list.lines.iter().map(|it| (it.code.clone(), it.count)).collect()
            }
            None => Vec::new(),
        };
        let design =
            |code: &str| self.catalogue.with_code(code).map(|id| self.catalogue.design(id));
        lines.into_iter().filter_map(|(code, count)| Some((design(&code)?, count))).collect()
    }
}
