//! The figures of a simulation.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::figures::{Spread, percent};
use super::range::Range;
use crate::content::Content;
use crate::proto::event::Kind;
use crate::proto::{Compensation, Ending, Event, Lexeme};
use crate::state::State;

type Counts<K = &'static str> = BTreeMap<K, u64>;

#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// `None` if too few games were played to tell.
    pub bounds_broken: Option<Vec<String>>,
    pub bots: BTreeMap<&'static str, BotRecord>,
    pub endings: Counts,
    /// Of each strike.
    pub damage: Spread,
    pub holds: u64,
    pub crises: u64,
    pub answers: Counts,
    pub lexemes: Counts,
    pub longest_streaks: Streaks,
    /// In how many runs each was played.
    pub storylets: Counts<String>,
    pub storylets_unplayed: Vec<String>,
    pub expressive_range: Range,
}

#[derive(Debug, Default, Serialize)]
pub struct BotRecord {
    pub runs: u64,
    pub wins: u64,
    pub win_percent: u64,
    pub cycles: Spread,
    pub endings: Counts,
}

/// Within one run.
#[derive(Debug, Default, Serialize)]
pub struct Streaks {
    /// Of the World's answers to spells.
    pub answer: Streak,
    pub pressure: Streak,
    /// Of the families that the bots chose.
    pub family: Streak,
}

impl Report {
    pub(super) fn observe(&mut self, content: &Content, state: &State, event: &Event) {
        let streaks = &mut self.longest_streaks;
        match &event.kind {
            Some(Kind::TickStaged(staged)) => {
                streaks.pressure.add(state.pressures[0].into());
                staged.law.iter().for_each(|law| self.expressive_range.measure(content, law));
            }
            Some(Kind::SpellAppended(appended)) => {
                let effect = appended.verdict.as_ref().and_then(|verdict| verdict.effect);
                streaks.family.add(effect.unwrap_or_default().family);
                let lexeme = appended.spell.as_ref().map(|spell| spell.lexeme());
                if let Some(lexeme) = lexeme.filter(|&lexeme| lexeme != Lexeme::Unspecified) {
                    count(&mut self.lexemes, lexeme.code());
                }
            }
            Some(Kind::WorldCompensated(answer)) => {
                streaks.answer.add(answer.form);
                count(&mut self.answers, answer.form().code());
            }
            Some(Kind::InitiativeResolved(_)) => {
                count(&mut self.answers, Compensation::Balance.code())
            }
            Some(Kind::DefenceResolved(resolved)) => {
                self.damage.add(resolved.blow.as_ref().map_or(0, |blow| blow.damage as u64));
            }
            Some(Kind::SpellHeld(_)) => self.holds += 1,
            Some(Kind::CrisisEntered(_)) => self.crises += 1,
            Some(Kind::StoryletPlayed(played)) => {
                count(&mut self.storylets, played.storylet.clone())
            }
            _ => {}
        }
    }

    pub(super) fn conclude(&mut self, state: &State, bot: &'static str) {
        let ending = state.ending().unwrap_or_default();
        let record = self.bots.entry(bot).or_default();
        record.runs += 1;
        record.wins += u64::from(Ending::FINALES.contains(&ending));
        record.cycles.add(state.cycle.number.into());
        count(&mut record.endings, ending.code());
        count(&mut self.endings, ending.code());
        let Streaks { answer, pressure, family } = &mut self.longest_streaks;
        for streak in [answer, pressure, family] {
            streak.length = 0;
        }
    }

    /// Works out the shares and percentiles, once every game is in.
    pub(super) fn sum_up(&mut self, content: &Content) {
        for record in self.bots.values_mut() {
            record.win_percent = percent(record.wins, record.runs);
            record.cycles.sum_up();
        }
        self.damage.sum_up();
        self.expressive_range.sum_up(content);
        let ids = content.story.0.iter().map(|script| &script.storylet.id);
        self.storylets_unplayed =
            ids.filter(|&id| !self.storylets.contains_key(id)).cloned().collect();
    }
}

fn count<K: Ord>(counts: &mut Counts<K>, key: K) {
    *counts.entry(key).or_default() += 1;
}

/// The longest run of one value.
#[derive(Debug, Default)]
pub struct Streak {
    pub longest: u64,
    value: i32,
    length: u64,
}

impl Streak {
    fn add(&mut self, value: i32) {
        self.length = if value == self.value { self.length + 1 } else { 1 };
        self.value = value;
        self.longest = self.longest.max(self.length);
    }
}

impl Serialize for Streak {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.longest.serialize(serializer)
    }
}
