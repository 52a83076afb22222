//! One parameter's value: a glide towards its targets, plus waves, overridden by tweens.

use super::Glance;
use super::clip::{Key, Param};
use super::curves::{Glide, noise};
use super::timeline::{Play, Timeline};

const FADE_MS: [f64; 2] = [200.0, 200.0];
/// Before any cue, and any mini-bot's phase.
const BEGINNING: f64 = -1e6;

/// A stretch of the glide over which its target stays the same.
struct Leg {
    start: f64,
    target: f64,
    gap: f64,
    speed: f64,
}

struct Tween<'a> {
    keys: &'a [Key],
    from: f64,
    start: f64,
    stop: f64,
}

impl Tween<'_> {
    fn at(&self, at: f64) -> f64 {
        let (mut value, mut elapsed) = (self.from, at - self.start);
        for &Key(target, ms, curve) in self.keys {
            if elapsed < ms {
                return value + (target - value) * curve.at(elapsed / ms);
            }
            (value, elapsed) = (target, elapsed - ms);
        }
        value
    }
}

pub struct Track<'a> {
    name: &'a str,
    param: &'a Param,
    timeline: &'a Timeline<'a>,
    legs: Vec<Leg>,
}

impl<'a> Track<'a> {
    pub fn new(name: &'a str, param: &'a Param, timeline: &'a Timeline, cursor: &[Glance]) -> Self {
        let first = Leg { start: BEGINNING, target: param.rest, gap: 0.0, speed: 0.0 };
        let mut track = Self { name, param, timeline, legs: vec![first] };
        let cursor = if param.gaze.is_some() { cursor } else { &[] };
        let concerns =
            |play: &&Play| play.clip.hold.contains_key(name) || play.clip.kicks.contains_key(name);
        let plays: Vec<_> = timeline.plays.iter().filter(concerns).collect();
        let mut moments: Vec<_> = plays.iter().flat_map(|play| [play.start, play.end]).collect();
        moments.extend(cursor.iter().map(|glance| glance.at));
        moments.sort_by(f64::total_cmp);
        moments.dedup();
        for start in moments.into_iter().filter(|&moment| moment <= timeline.now) {
            let target = track.target(&plays, cursor, start);
            let starting = plays.iter().filter(|play| play.start == start);
            let kick: f64 = starting.filter_map(|play| play.clip.kicks.get(name)).sum();
            if kick != 0.0 || track.legs.last().is_some_and(|leg| leg.target != target) {
                let (value, speed) = track.glide(start);
                track.legs.push(Leg { start, target, gap: value - target, speed: speed + kick });
            }
        }
        track
    }

    pub fn value(&self) -> f64 {
        let Timeline { plays, now, .. } = self.timeline;
        let tweened =
            plays.iter().filter_map(|play| Some((play, play.clip.tweens.get(self.name)?)));
        let mut tweened: Vec<_> = tweened.collect();
        tweened.sort_by(|(one, _), (other, _)| one.start.total_cmp(&other.start));
        let mut latest = None;
        for (&Play { start, cut, .. }, keys) in tweened {
            let stop = cut.min(start + keys.iter().map(|key| key.1).sum::<f64>());
            latest = Some(Tween { keys, from: self.under(latest.as_ref(), start), start, stop });
        }
        let [least, most] = self.param.range;
        (self.under(latest.as_ref(), *now) + self.waves(*now, true)).clamp(least, most)
    }

    /// Once a tween stops, the value makes its way back to where it would have been without it.
    fn under(&self, tween: Option<&Tween>, at: f64) -> f64 {
        let untweened = |at| self.glide(at).0 + self.waves(at, false);
        match tween {
            None => untweened(at),
            Some(tween) if at <= tween.stop => tween.at(at),
            Some(tween) => {
                let gap = tween.at(tween.stop) - untweened(tween.stop);
                untweened(at) + Glide::USUAL.after(gap, 0.0, at - tween.stop).0
            }
        }
    }

    fn target(&self, plays: &[&Play], cursor: &[Glance], at: f64) -> f64 {
        let holds = |play: &&&Play| play.is_on(at) && play.clip.hold.contains_key(self.name);
        if let Some(Play { clip, start, .. }) = plays.iter().rfind(holds) {
            let scatter = || 2.0 * noise(self.timeline.seed, *start, self.name.len() as u32) - 1.0;
            return clip.hold[self.name] * if clip.scatter { scatter() } else { 1.0 };
        }
        let glance = cursor.iter().rfind(|glance| glance.at <= at).zip(self.param.gaze);
        self.param.rest + glance.map_or(0.0, |(glance, [x, y])| glance.x * x + glance.y * y)
    }

    /// The value and its speed.
    fn glide(&self, at: f64) -> (f64, f64) {
        let leg = self.legs.iter().rfind(|leg| leg.start <= at).unwrap_or(&self.legs[0]);
        let (gap, speed) = self.param.glide.after(leg.gap, leg.speed, at - leg.start);
        (leg.target + gap, speed)
    }

    fn waves(&self, at: f64, on_top: bool) -> f64 {
        let height = |&Play { clip, start, end, .. }: &Play| {
            let wave = clip.waves.get(self.name).filter(|_| clip.on_top == on_top)?;
            let [fade_in, fade_out] = clip.fade.unwrap_or(FADE_MS);
            let come = ((at.min(end) - start) / fade_in).clamp(0.0, 1.0);
            let gone = ((at - end) / fade_out).clamp(0.0, 1.0);
            Some(come * (1.0 - gone) * wave.after((at - start) / 1000.0))
        };
        self.timeline.plays.iter().filter_map(height).sum()
    }
}
