//! From a build to its stats.

use std::ops::Index;

use crate::content::{Content, Law, Trial};
use crate::proto::{self, Core, Effect, Origin, Stat, Text};
use crate::state::{Build, Pair};

pub const STATS: [Stat; 6] =
    [Stat::Power, Stat::Guard, Stat::Vitality, Stat::Speed, Stat::Focus, Stat::Luck];
const BASE: i32 = 100;

pub struct Contribution<'a> {
    origin: Origin,
    name: &'a Text,
    pair: Option<Pair>,
    effects: Vec<Effect>,
}

/// In the order of [`STATS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats(pub [u32; 6]);

impl Index<Stat> for Stats {
    type Output = u32;

    fn index(&self, stat: Stat) -> &u32 {
        &self.0[stat as usize - 1]
    }
}

impl From<Stats> for proto::Stats {
    fn from(Stats([power, guard, vitality, speed, focus, luck]): Stats) -> Self {
        Self { power, guard, vitality, speed, focus, luck }
    }
}

impl Stats {
    pub fn of(content: &Content, build: &Build) -> Self {
        Self::sum(&contributions(content, build))
    }

    fn sum(contributions: &[Contribution]) -> Self {
        let (mut points, mut percent) = ([BASE; 6], [BASE; 6]);
        for effect in contributions.iter().flat_map(|contribution| &contribution.effects) {
            let index = effect.stat as usize - 1;
            points[index] += effect.points;
            percent[index] += effect.percent;
        }
        Self(std::array::from_fn(|index| (points[index] * percent[index] / BASE).unsigned_abs()))
    }

    pub fn against(self, trial: &Trial) -> proto::Trial {
        let demand = |&stat: &Stat| proto::Demand {
            stat: stat.into(),
            mark: trial.mark,
            shortfall: trial.mark.saturating_sub(self[stat]),
        };
        proto::Trial { demands: trial.stats.iter().map(demand).collect() }
    }

    pub fn pass(self, trial: &Trial) -> bool {
        trial.stats.iter().all(|&stat| self[stat] >= trial.mark)
    }
}

pub fn sheet(content: &Content, build: &Build) -> proto::Sheet {
    let contributions = contributions(content, build);
    let describe = |Contribution { origin, name, pair, effects }| proto::Contribution {
        origin: origin.into(),
        name: Some(name.clone()),
        bridge: pair.map(|pair| pair.describe(content)),
        effects,
    };
    let stats = Some(Stats::sum(&contributions).into());
    proto::Sheet { stats, contributions: contributions.into_iter().map(describe).collect() }
}

/// The greatest first.
pub fn effects_of(law: &Law) -> Vec<Effect> {
    let mut effects: Vec<_> =
        law.effects.iter().map(|(&stat, &amount)| effect(law.core, stat, amount)).collect();
    effects.sort_by_key(|effect| -(effect.points + effect.percent));
    effects
}

/// The Real core deals in points, and the Fantasy core in percent.
fn effect(core: Core, stat: Stat, amount: i32) -> Effect {
    let (points, percent) = if core == Core::Real { (amount, 0) } else { (0, amount) };
    Effect { stat: stat.into(), points, percent }
}

fn contributions<'a>(content: &'a Content, build: &Build) -> Vec<Contribution<'a>> {
    let of_law = |law: &'a Law| Contribution {
        origin: Origin::Law,
        name: &law.name,
        pair: None,
        effects: effects_of(law),
    };
    let laws = build.laws().map(|law| of_law(&content[law]));
    let bridges = build.bridges.iter().map(|&pair| of_bridge(content, pair));
    laws.chain(bridges).chain(of_world_law(content, build.bridges.len())).collect()
}

fn of_bridge(content: &Content, pair: Pair) -> Contribution<'_> {
    let (real, fantasy) = (&content[pair.real], &content[pair.fantasy]);
    if real.school == fantasy.school {
        let share = i32::from(content.resonance.percent);
        let mut effects = Vec::new();
        for law in [real, fantasy] {
            let positive = law.effects.iter().filter(|(_, amount)| **amount > 0);
            effects.extend(
                positive.map(|(&stat, amount)| effect(law.core, stat, amount * share / BASE)),
            );
        }
        return Contribution {
            origin: Origin::Resonance,
            name: &content.resonance.name,
            pair: Some(pair),
            effects,
        };
    }
    let schools = (real.school, fantasy.school);
    let (origin, fusion) =
        match content.named_fusions.iter().find(|it| (it.real, it.fantasy) == schools) {
            Some(named) => (Origin::NamedFusion, &named.fusion),
            None => (Origin::Fusion, &content.fusion),
        };
    // Each law lends its own kind of bonus to the other's stat.
    let effects = vec![
        effect(Core::Real, fantasy.school.stat(), fusion.points.into()),
        effect(Core::Fantasy, real.school.stat(), fusion.percent.into()),
    ];
    Contribution { origin, name: &fusion.name, pair: Some(pair), effects }
}

fn of_world_law(content: &Content, bridges: usize) -> Option<Contribution<'_>> {
    let percent = i32::from(content.world_law.percent) * bridges as i32;
    (bridges > 0).then(|| Contribution {
        origin: Origin::WorldLaw,
        name: &content.world_law.name,
        pair: None,
        effects: STATS.map(|stat| effect(Core::Fantasy, stat, percent)).into(),
    })
}
