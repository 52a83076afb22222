//! One run, secrets included, and what follows from it.

use std::collections::{BTreeSet, VecDeque};

use croupier_engine::Seed;
use serde::{Deserialize, Serialize};

use crate::proto::{
    Blow, Chronicle, Compensation, Deeds, Ending, Event, FinaleStanding, Law, Phase, Protocol,
    Scores, Stat, Term, Vitals,
};
use crate::spell::{Circumstances, Recipe, TIERS};
use crate::strike::Strike;

pub const RULES_VERSION: u32 = 1;
pub const ROAD: i32 = 12;
pub const LAST_ACT: u32 = 5;
const SPELLS_PER_TIER: usize = 4;
const HEAD_BYTES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) seed: Seed,
    pub(crate) stage: Stage,
    pub(crate) vitals: Vitals,
    pub(crate) is_in_crisis: bool,
    pub(crate) cycle: Cycle,
    /// Every admitted spell.
    pub(crate) certificate: Vec<Recipe>,
    /// That of the latest law, and the one that it announced.
    pub(crate) pressures: [Stat; 2],
    /// The World's coming answers, the next one last. Never empty.
    pub(crate) bag: Vec<Compensation>,
    pub(crate) last_answer: Compensation,
    /// The layers left on each.
    pub(crate) masks: Scores,
    pub(crate) deeds: Deeds,
    pub(crate) equipped: Vec<Protocol>,
    pub(crate) reading: Reading,
    pub(crate) chronicle: Chronicle,
    pub(crate) epoch: u32,
    /// A hash of the history so far.
    pub(crate) head: Seed,
    pub(crate) is_audited: bool,
    pub(crate) last_change: Vec<Event>,
}

/// Where the cycle stands. Scenes, a crisis and a choice of Protocol come in front of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Ready,
    Building(Box<Building>),
    Struck(Strike),
    Defended(Strike, Blow),
    Finale,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub law: Law,
    pub draft: Recipe,
    /// The view shows the draft's verdict.
    pub is_checked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cycle {
    /// From 1.
    pub number: u32,
    /// The rank that no spell of this cycle reaches.
    pub cutoff: i32,
    pub is_initiative_used: bool,
}

/// The run's way through the story. Storylets go by their place in it, since a run keeps its content.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub played: BTreeSet<usize>,
    pub unread: VecDeque<usize>,
    /// The line reached in the first unread storylet.
    pub step: usize,
    pub knowledge: BTreeSet<String>,
    pub taught: Vec<Term>,
}

impl State {
    pub(crate) fn phase(&self) -> Phase {
        match &self.stage {
            _ if !self.reading.unread.is_empty() => Phase::Scene,
            Stage::Over(_) => Phase::Ended,
            _ if self.is_in_crisis => Phase::Crisis,
            Stage::Ready if self.is_protocol_due() => Phase::ProtocolChoice,
            Stage::Ready => Phase::Ready,
            Stage::Building(_) => Phase::Building,
            Stage::Struck(strike) if strike.method == Default::default() => Phase::Method,
            Stage::Struck(_) => Phase::Plane,
            Stage::Defended(..) => Phase::Defended,
            Stage::Finale => Phase::Finale,
        }
    }

    /// A pick waits for the start of a cycle, when it can be equipped.
    fn is_protocol_due(&self) -> bool {
        self.is_cycle_fresh() && !self.chronicle.protocols_offered().is_empty()
    }

    /// No tick has been staged in this cycle.
    pub(crate) fn is_cycle_fresh(&self) -> bool {
        self.stage == Stage::Ready && self.vitals.ticks == 0
    }

    /// A Protocol works only once it can no longer be taken off for free.
    pub(crate) fn runs(&self, protocol: Protocol) -> bool {
        self.equipped.contains(&protocol) && !self.is_cycle_fresh()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if let Stage::Over(ending) = self.stage { Some(ending) } else { None }
    }

    pub(crate) fn tier(&self) -> u32 {
        (1 + (self.certificate.len() / SPELLS_PER_TIER) as u32).min(TIERS)
    }

    pub(crate) fn act(&self) -> u32 {
        if self.masks.total() == 0 { LAST_ACT } else { self.tier() }
    }

    pub(crate) fn is_under_omen(&self) -> bool {
        let can_cast = matches!(self.stage, Stage::Ready | Stage::Building(_));
        can_cast && self.vitals.rank + 1 == self.cycle.cutoff
    }

    pub(crate) fn head_name(&self) -> String {
        hex::encode(&self.head.0[..HEAD_BYTES])
    }

    pub(crate) fn finales(&self) -> [FinaleStanding; 3] {
        let Deeds { mind, heart, courage, home } = self.deeds;
        let scores = [
            (Ending::ReturnHome, 3 * home),
            (Ending::Keeper, 2 * heart),
            (Ending::Liberator, mind / 3 + courage),
        ];
        scores.map(|(ending, score)| {
            let open = scores.iter().all(|(_, other)| 4 * score >= 3 * other);
            FinaleStanding { ending: ending.into(), score, open }
        })
    }

    /// Those of the next law.
    pub(crate) fn circumstances(&self) -> Circumstances {
        let taught = self.reading.taught.iter().copied();
        Circumstances {
            tier: self.tier(),
            is_first: self.chronicle.laws == 0,
            doubles_synergy: self.chronicle.doubles_synergy(),
            lexemes: self.chronicle.lexemes(),
            unlocked: self.chronicle.unlocked_terms().chain(taught).collect(),
            last_spell: self.certificate.last().map(|spell| spell.first),
            has_keepsake: self.equipped.contains(&Protocol::Keepsake),
            pressures: self.pressures,
            masks: self.masks,
            under_omen: self.is_under_omen(),
        }
    }
}
