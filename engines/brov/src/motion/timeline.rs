//! From cues to every clip and part that has begun by a given time.

use super::Stage;
use super::clip::{Clip, Motion, Role};
use super::curves::noise;

/// Nothing of a repeating part shows for longer than this.
const MEMORY_MS: f64 = 8_000.0;
/// About one breath of a mini-bot.
const PHASES_MS: f64 = 3_000.0;

/// One showing of a clip or a part.
#[derive(Clone, Copy)]
pub struct Play<'a> {
    pub clip: &'a Clip,
    pub start: f64,
    /// Of its looks, holds and waves.
    pub end: f64,
    /// When it is replaced, which stops its tweens too.
    pub cut: f64,
}

impl Play<'_> {
    pub fn is_on(&self, at: f64) -> bool {
        self.start <= at && at < self.end
    }
}

pub struct Timeline<'a> {
    motion: &'a Motion,
    role: Role,
    pub seed: u32,
    pub now: f64,
    /// Of two that are on, the later in this list shows.
    pub plays: Vec<Play<'a>>,
}

impl<'a> Timeline<'a> {
    pub fn new(motion: &'a Motion, stage: &Stage, now: f64) -> Self {
        let role = if stage.target == 0 { Role::Main } else { Role::Mini };
        let seed = stage.seed ^ stage.target;
        let mut cued = Vec::new();
        if role == Role::Mini {
            cued.push((&motion.clips["mini"], -(noise(seed, 0.0, 0) * PHASES_MS).floor()));
        }
        for cue in stage.cues_until(now) {
            cued.extend(motion.clips.get(&cue.clip().name()).map(|clip| (clip, cue.at_ms as f64)));
        }

        let mut timeline = Self { motion, role, seed, now, plays: Vec::new() };
        for layer in &motion.layers {
            let of_layer = cued.iter().filter(|(clip, _)| clip.layer.as_ref() == Some(layer));
            let mut of_layer = of_layer.peekable();
            while let Some(&(clip, start)) = of_layer.next() {
                let cut = of_layer.peek().map_or(f64::INFINITY, |(_, next)| *next);
                timeline.add(Play { clip, start, end: cut, cut });
            }
        }
        timeline
    }

    fn add(&mut self, mut play: Play<'a>) {
        let Play { clip, start, cut, .. } = play;
        let is_skipped = clip.only.is_some_and(|only| only != self.role)
            || clip.chance.is_some_and(|chance| noise(self.seed, start, 1) >= chance);
        if is_skipped || start > self.now || start >= cut {
            return;
        }
        play.end = play.end.min(start + clip.lasts.unwrap_or(f64::INFINITY));
        self.plays.push(play);
        let played = clip.play.as_ref().map(|name| &self.motion.clips[name]);
        for part in played.into_iter().chain(&clip.parts) {
            for start in self.starts(part, &play) {
                self.add(Play { clip: part, start, ..play });
            }
        }
    }

    /// Repeats are jittered about a fixed grid, so that any one is found without those before it.
    fn starts(&self, part: &Clip, within: &Play) -> Vec<f64> {
        let Some([least, most]) = part.every else { return vec![within.start + part.at] };
        let (period, jitter) = ((least + most) / 2.0, (most - least) / 2.0);
        let slot = |at: f64| (at / period).floor() as i64;
        let start = |slot: i64| {
            (slot as f64 * period + noise(self.seed, slot as f64, period as u32) * jitter).floor()
        };
        let starts = (slot(self.now - MEMORY_MS)..=slot(self.now)).map(start);
        starts.filter(|&start| within.is_on(start)).collect()
    }
}
