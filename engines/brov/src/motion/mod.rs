//! The evaluator: a pose is a pure function of the cues, the seed, the cursor and the time.
//!
//! `web/src/brov/rig/` does the same in TypeScript, and is tested against `export`'s vectors.

mod clip;
mod curves;
mod timeline;
mod track;

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use serde::Serialize;

pub use self::clip::{Clip, Form, Key, Motion, Param, Role, Wave};
use self::curves::noise;
pub use self::curves::{Curve, Glide};
use self::timeline::{Play, Timeline};
use self::track::Track;
use crate::proto::{self, Cue};

const PARTICLE_GAP_MS: f64 = 140.0;

/// All that a pose depends on, but the time.
#[derive(Clone, Default, Serialize)]
pub struct Stage {
    /// Oldest first.
    pub cues: Vec<Cue>,
    /// An agent's id for its mini-bot, or 0 for the main character.
    pub target: u32,
    pub seed: u32,
    /// Oldest first.
    pub cursor: Vec<Glance>,
}

/// Where the cursor is from `at` on: right and up of the character, from -1 to 1.
#[derive(Clone, Copy, Serialize)]
pub struct Glance {
    pub at: f64,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pose {
    /// Every parameter, and `clock`: the time in seconds, modulo 2π, for what spins.
    pub values: BTreeMap<String, f64>,
    pub looks: BTreeMap<String, String>,
    pub particles: Vec<Particle>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Particle {
    pub kind: String,
    pub x: f64,
    pub y: f64,
    pub turn: f64,
    pub opacity: f64,
}

impl Stage {
    fn cues_until(&self, at: f64) -> impl DoubleEndedIterator<Item = &Cue> {
        self.cues.iter().filter(move |cue| cue.target == self.target && cue.at_ms as f64 <= at)
    }
}

impl Motion {
    /// `now` is in milliseconds, on the clock of the cues.
    pub fn pose(&self, stage: &Stage, now: f64) -> Pose {
        let timeline = Timeline::new(self, stage, now);
        let mut values = BTreeMap::from([("clock".into(), now / 1000.0 % TAU)]);
        for (name, param) in &self.params {
            values.insert(name.clone(), Track::new(name, param, &timeline, &stage.cursor).value());
        }
        let mut looks = BTreeMap::new();
        for (name, look) in &self.looks {
            let at = now - look.lag;
            let chosen = if name == "outfit" {
                let dress = stage.cues_until(at).rfind(|cue| cue.clip() == proto::Clip::Dress);
                dress.map(|cue| cue.outfit().name())
            } else {
                let mut on = timeline.plays.iter().rev().filter(|play| play.is_on(at));
                on.find_map(|play| play.clip.looks.get(name).cloned())
            };
            looks.insert(name.clone(), chosen.unwrap_or_else(|| look.rest.clone()));
        }
        Pose { values, looks, particles: particles(&timeline) }
    }
}

fn particles(timeline: &Timeline) -> Vec<Particle> {
    let mut alive = Vec::new();
    for Play { clip, start, .. } in &timeline.plays {
        for (kind, &count) in &clip.particles {
            let births = (0..count).map(|index| start + f64::from(index) * PARTICLE_GAP_MS);
            alive.extend(births.filter_map(|born| particle(kind, born, timeline)));
        }
    }
    alive
}

fn particle(kind: &str, born: f64, timeline: &Timeline) -> Option<Particle> {
    let between =
        |least: f64, most: f64, salt| least + (most - least) * noise(timeline.seed, born, salt);
    let (age, life) = ((timeline.now - born) / 1000.0, between(1.3, 1.8, 10));
    let across = if kind == "z" { between(0.5, 0.9, 11) } else { between(-0.8, 0.8, 11) };
    (0.0..life).contains(&age).then(|| Particle {
        kind: kind.into(),
        x: across * (1.0 + 0.4 * age),
        y: -between(0.7, 0.9, 12) - between(0.45, 0.8, 13) * age,
        turn: between(-0.6, 0.6, 14) * age,
        opacity: (age / 0.1).min((life - age) / 0.5).min(1.0),
    })
}
