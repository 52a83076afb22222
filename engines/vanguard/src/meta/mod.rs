//! The game around the matches, as data and pure functions: prices, boosters, rewards, deck lists,
//! ranks and progression.

pub mod achievements;
mod ban_lists;
mod boosters;
mod cosmetics;
mod deck_code;
mod decks;
mod draft;
mod economy;
mod events;
pub mod ladder;
mod list;
mod naming;
mod prize;
pub mod progression;
mod rewards;
mod summary;
mod teams;
pub mod territories;

use std::collections::BTreeMap;

use croupier_engine::{ContentFault, ContentFiles};
use serde::de::DeserializeOwned;

use self::achievements::Achievements;
pub use self::ban_lists::Listing;
pub use self::boosters::{BoosterSet, Seeds};
use self::cosmetics::Cosmetics;
pub use self::cosmetics::{Cosmetic, Slot};
pub use self::deck_code::CODE_PREFIX;
pub use self::decks::Problem;
pub use self::draft::DraftRules;
pub use self::economy::Economy;
pub use self::events::{CardPool, DraftTerms, EventRules, Promotion};
use self::ladder::Ladder;
pub use self::list::{LIST_BYTES_MAX, ReadList};
pub use self::naming::Name;
pub use self::prize::{Milestone, Prize};
use self::progression::Progression;
pub use self::rewards::{Reward, Unpaid};
pub use self::summary::{MatchKind, Stakes, Summary};
pub use self::teams::{TeamLevel, TeamRules};
use self::territories::Map;
use crate::Vanguard;
use crate::content::{self, Catalogue, Flaw, Source};
pub use crate::content::{Printing, Rarity};

/// Copies, by the collector's code of their printing.
pub type Cards = BTreeMap<String, u32>;

#[derive(Debug)]
pub(crate) struct Meta {
    economy: Economy,
    ladder: Ladder,
    progression: Progression,
    achievements: Achievements,
    cosmetics: Cosmetics,
    draft: DraftRules,
    events: EventRules,
    teams: TeamRules,
    map: Map,
}

impl Meta {
    /// Without a catalogue, which has faults of its own then, the names of sets and clans go unchecked.
    pub fn load(
        files: &ContentFiles,
        catalogue: Option<&Catalogue>,
    ) -> Result<Self, Vec<ContentFault>> {
        let mut reader = Reader { files, catalogue, cosmetics: None, faults: Vec::new() };
        reader.cosmetics = reader.read();
        let (economy, ladder, progression) = (reader.read(), reader.read(), reader.read());
        let (achievements, draft, events) = (reader.read(), reader.read(), reader.read());
        let (teams, map) = (reader.read(), reader.read());
        let assemble = || {
            Some(Self {
                economy: economy?,
                ladder: ladder?,
                progression: progression?,
                achievements: achievements?,
                cosmetics: reader.cosmetics?,
                draft: draft?,
                events: events?,
                teams: teams?,
                map: map?,
            })
        };
        assemble().filter(|_| reader.faults.is_empty()).ok_or(reader.faults)
    }
}

/// A file in the content's `meta/`.
trait MetaFile: DeserializeOwned {
    const PATH: &str;

    fn checks(&self) -> Vec<Result<(), Flaw>>;

    fn checks_against(&self, _: &Catalogue) -> Vec<Result<(), Flaw>> {
        Vec::new()
    }

    fn prizes(&self) -> Vec<&Prize> {
        Vec::new()
    }
}

struct Reader<'a> {
    files: &'a ContentFiles,
    catalogue: Option<&'a Catalogue>,
    cosmetics: Option<Cosmetics>,
    faults: Vec<ContentFault>,
}

impl Reader<'_> {
    /// Content without the file gets the built-in one, so that a new file never makes stored content incomplete.
    fn read<F: MetaFile>(&mut self) -> Option<F> {
        let text =
            self.files.0.get(F::PATH).map_or(content::built_in_file(F::PATH), String::as_str);
        let source = Source::new(F::PATH, text);
        let file = source.read::<F>(&mut self.faults)?;
        let of_prizes =
            file.prizes().into_iter().flat_map(|prize| prize.checks(self.cosmetics.as_ref()));
        // The built-in file may name a set that this content has withdrawn.
        let catalogue = self.catalogue.filter(|_| text != content::built_in_file(F::PATH));
        let of_names = catalogue.into_iter().flat_map(|it| file.checks_against(it));
        let flaws =
            file.checks().into_iter().chain(of_prizes).chain(of_names).filter_map(Result::err);
        self.faults.extend(flaws.map(|flaw| source.locate(1, "the file", &flaw)));
        Some(file)
    }
}

impl Vanguard {
    pub fn economy(&self) -> &Economy {
        &self.meta.economy
    }

    pub fn ladder(&self) -> &Ladder {
        &self.meta.ladder
    }

    pub fn progression(&self) -> &Progression {
        &self.meta.progression
    }

    pub fn draft(&self) -> &DraftRules {
        &self.meta.draft
    }

    pub fn events(&self) -> &EventRules {
        &self.meta.events
    }

    pub fn teams(&self) -> &TeamRules {
        &self.meta.teams
    }

    pub fn map(&self) -> &Map {
        &self.meta.map
    }

    /// By id.
    pub fn cosmetics(&self) -> &BTreeMap<String, Cosmetic> {
        &self.meta.cosmetics.cosmetics
    }

    pub fn achievements(&self) -> &[achievements::Achievement] {
        &self.meta.achievements.achievements
    }

    /// In order of their numbers.
    pub fn printings(&self) -> Vec<&Printing> {
        let all = self.catalogue.printings().map(|id| self.catalogue.printing(id));
        let mut printings: Vec<_> = all.collect();
        printings.sort_by_key(|printing| printing.number);
        printings
    }

    pub fn printing(&self, code: &str) -> Option<&Printing> {
        self.catalogue.with_code(code).map(|id| self.catalogue.printing(id))
    }

    /// The codes of the sets that are ready decks.
    pub fn trial_decks(&self) -> impl Iterator<Item = &str> {
        self.catalogue.trial_decks().keys().map(String::as_str)
    }

    pub fn trial_deck(&self, set: &str) -> Option<Cards> {
        self.catalogue.trial_decks().get(set).map(|copies| self.count(copies))
    }

    fn count(&self, copies: &[content::PrintingId]) -> Cards {
        let mut cards = Cards::new();
        for &id in copies {
            *cards.entry(self.catalogue.printing(id).code.clone()).or_default() += 1;
        }
        cards
    }
}
