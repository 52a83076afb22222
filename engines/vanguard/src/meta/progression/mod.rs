//! Quests, the battle pass, account grades and achievements: how deeds advance them, and what that earns.

mod rules;

use std::collections::BTreeMap;

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::rules::{Pass, Progression, Quest};
use super::achievements::{Deed, DeedKind, Fact, Tag};
use super::{Milestone, Prize};
use crate::Vanguard;

/// One player's, as it is stored. A later version may add fields, which then have defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub xp: u64,
    /// The highest that has been paid, as are the others of its kind. A change of the data then pays nothing twice.
    pub grade: u32,
    streak: u32,
    quests: BTreeMap<String, Tally>,
    pass: Tally,
    achievements: BTreeMap<String, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub count: u64,
    /// The quests, levels or steps that have been paid.
    pub paid: u32,
    /// When it starts afresh. An achievement never does.
    pub ends_at: Timestamp,
}

impl Tally {
    /// A match that is settled late counts in the period that has begun since.
    fn in_period(self, now: Timestamp, ends_at: Timestamp) -> Self {
        if now < self.ends_at { self } else { Self { ends_at, ..Self::default() } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Quest,
    PassLevel,
    Grade,
    Achievement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award<'a> {
    pub source: Source,
    /// Names it once and for all, such as `daily_3/20812`.
    pub reference: String,
    pub xp: u32,
    pub prizes: Vec<&'a Prize>,
}

impl Progress {
    pub fn quest(&self, quest: &Quest, now: Timestamp) -> Tally {
        self.quests.get(&quest.id).copied().unwrap_or_default().in_period(now, quest.ends_at(now))
    }

    pub fn pass(&self, pass: &Pass, now: Timestamp) -> Tally {
        self.pass.in_period(now, pass.ends_at(now))
    }

    pub fn achievement(&self, id: &str) -> Tally {
        self.achievements.get(id).copied().unwrap_or_default()
    }

    /// Takes note of deeds, and of the XP that they paid.
    pub fn advance<'a>(
        &mut self,
        game: &'a Vanguard,
        deeds: Vec<Deed>,
        xp: u32,
        now: Timestamp,
    ) -> Vec<Award<'a>> {
        let mut step = Step { progress: self, game, now, deeds, awards: Vec::new() };
        for index in 0..step.deeds.len() {
            if step.deeds[index].kind == DeedKind::Match {
                step.count_match(index);
            }
        }
        let of_quests: u64 = step.awards.iter().map(|award| u64::from(award.xp)).sum();
        step.gain(u64::from(xp) + of_quests);
        step.achieve();
        step.awards
    }
}

struct Step<'a, 'p> {
    progress: &'p mut Progress,
    game: &'a Vanguard,
    now: Timestamp,
    deeds: Vec<Deed>,
    awards: Vec<Award<'a>>,
}

impl<'a> Step<'a, '_> {
    fn award(&mut self, source: Source, reference: String, prizes: Vec<&'a Prize>) {
        if !prizes.is_empty() {
            self.awards.push(Award { source, reference, xp: 0, prizes });
        }
    }

    fn count_match(&mut self, index: usize) {
        let (progress, deed) = (&mut *self.progress, &mut self.deeds[index]);
        progress.streak = if deed.tags.contains(&Tag::Win) { progress.streak + 1 } else { 0 };
        deed.facts.insert(Fact::Streak, progress.streak);
        for quest in &self.game.progression().quests {
            let mut tally = progress.quest(quest, self.now);
            tally.count += 1;
            if tally.paid == 0 && tally.count >= quest.matches.into() {
                tally.paid = 1;
                let reference = format!("{}/{}", quest.id, tally.ends_at.day());
                self.awards.push(Award {
                    source: Source::Quest,
                    reference,
                    xp: quest.xp,
                    prizes: Vec::new(),
                });
                self.deeds.push(Deed::new(DeedKind::Quest, []));
            }
            progress.quests.insert(quest.id.clone(), tally);
        }
    }

    fn gain(&mut self, xp: u64) {
        let Progression { pass, grades, .. } = self.game.progression();
        let mut tally = self.progress.pass(pass, self.now);
        tally.count += xp;
        for level in tally.paid + 1..=pass.level(tally.count) {
            tally.paid = level;
            self.award(
                Source::PassLevel,
                format!("{level}/{}", tally.ends_at.day()),
                pass.prizes_of(level),
            );
            self.deeds.push(Deed::new(DeedKind::Pass, [(Fact::Level, level)]));
        }
        self.progress.pass = tally;
        self.progress.xp += xp;
        let total = self.progress.xp;
        for grade in unpaid(grades, self.progress.grade, total) {
            self.progress.grade += 1;
            self.award(Source::Grade, self.progress.grade.to_string(), vec![&grade.prize]);
        }
    }

    fn achieve(&mut self) {
        for achievement in self.game.achievements() {
            let mut tally = self.progress.achievement(&achievement.id);
            tally.count =
                self.deeds.iter().fold(tally.count, |count, deed| achievement.count(count, deed));
            for step in unpaid(&achievement.steps, tally.paid, tally.count) {
                tally.paid += 1;
                self.award(
                    Source::Achievement,
                    format!("{}/{}", achievement.id, tally.paid),
                    vec![&step.prize],
                );
            }
            if tally.count > 0 {
                self.progress.achievements.insert(achievement.id.clone(), tally);
            }
        }
    }
}

fn unpaid(steps: &[Milestone], paid: u32, count: u64) -> impl Iterator<Item = &Milestone> {
    steps.iter().skip(paid as usize).take_while(move |step| u64::from(step.at) <= count)
}
