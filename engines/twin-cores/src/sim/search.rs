//! A local search for a build that passes a level's trial.

use croupier_engine::Dice;

use crate::content::{CORES, Content, LawId, Level, Trial};
use crate::sheet::Stats;
use crate::state::{Build, Pair, Place};

const RESTARTS_MAX: usize = 200;

/// Each core's open laws in some order. The first fill the slots, and the first of those are bridged in rows:
/// a bridge has no drawback, so no better build leaves one out.
type Order = [Vec<LawId>; 2];

pub fn passing_build(
    content: &Content,
    level: usize,
    trial: &Trial,
    dice: &mut Dice,
) -> Option<Build> {
    let is_open = |law: &LawId| content.level_opening_law(*law) <= level;
    let mut order = CORES.map(|core| content.laws_of(core).filter(is_open).collect::<Vec<_>>());
    let search = Search { content, level: &content.levels[level], trial };
    (0..RESTARTS_MAX).find_map(|_| {
        order.iter_mut().for_each(|laws| dice.shuffle(laws));
        search.descend(&mut order).then(|| search.build(&order))
    })
}

struct Search<'a> {
    content: &'a Content,
    level: &'a Level,
    trial: &'a Trial,
}

impl Search<'_> {
    /// Swaps two laws for as long as that helps. True if the trial is then passed.
    fn descend(&self, order: &mut Order) -> bool {
        let mut swaps = Vec::new();
        for (core, laws) in order.iter().enumerate() {
            for slot in 0..self.level.slots {
                swaps.extend((slot + 1..laws.len()).map(|other| (core, slot, other)));
            }
        }
        let (mut best, mut is_improving) = (self.distance(order), true);
        while best > 0 && is_improving {
            is_improving = false;
            for &(core, slot, other) in &swaps {
                order[core].swap(slot, other);
                match self.distance(order) {
                    distance if distance < best => (best, is_improving) = (distance, true),
                    _ => order[core].swap(slot, other),
                }
            }
        }
        best == 0
    }

    /// Squares make the weakest stat count most.
    fn distance(&self, order: &Order) -> u64 {
        let stats = Stats::of(self.content, &self.build(order));
        let shortfalls =
            self.trial.stats.iter().map(|&stat| self.trial.mark.saturating_sub(stats[stat]));
        shortfalls.fold(0, |sum, shortfall| sum.saturating_add(u64::from(shortfall).pow(2)))
    }

    fn build(&self, order: &Order) -> Build {
        let mut build = Build::default();
        for (core, laws) in CORES.into_iter().zip(order) {
            for (index, &law) in laws.iter().take(self.level.slots).enumerate() {
                build[Place { core, index }] = Some(law);
            }
        }
        let rows = order[0].iter().zip(&order[1]).take(self.level.bridges);
        build.bridges.extend(rows.map(|(&real, &fantasy)| Pair { real, fantasy }));
        build
    }
}
