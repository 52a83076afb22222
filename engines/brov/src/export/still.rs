//! Single poses to show.

use crate::Rig;
use crate::figure::Drawing;
use crate::motion::{Pose, Stage};
use crate::proto::{BotState, Clip, Cue};

/// When the clip of a [`Stage::playing`] begins. The state before it has long settled by then.
pub const START_MS: u64 = 60_000;

impl Stage {
    /// The main character plays `clip`, after whatever must come before it.
    pub fn playing(clip: Clip) -> Self {
        let before = match clip {
            Clip::Idle => Clip::Working,
            Clip::DanceEnd => Clip::Dance,
            Clip::BoxOver => Clip::BoxNear,
            Clip::Gulp => Clip::BoxOver,
            Clip::BoxEnd => Clip::Gulp,
            Clip::GreetCut => Clip::Greet,
            _ => Clip::Idle,
        };
        let cue = |clip: Clip, at_ms| Cue { clip: clip.into(), at_ms, ..Cue::default() };
        let lead_ms = if clip == Clip::GreetCut { 900 } else { 5_000 };
        let mut cues =
            vec![cue(Clip::Idle, 0), cue(before, START_MS - lead_ms), cue(clip, START_MS)];
        cues[2].set_outfit(crate::proto::Outfit::Crown);
        Self { cues, seed: 3, ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Still<'a> {
    rig: &'a Rig,
    pub pose: Pose,
    /// Makes it a mini-bot.
    pub colour: Option<u32>,
}

impl<'a> Still<'a> {
    pub fn at(rig: &'a Rig, clip: Clip, after_ms: f64) -> Self {
        let pose = rig.motion.pose(&Stage::playing(clip), START_MS as f64 + after_ms);
        Self { rig, pose, colour: None }
    }

    /// Once the state's entry is over, and not in a blink.
    pub fn of(rig: &'a Rig, state: BotState) -> Self {
        let after_ms = if state == BotState::Ratelimit { 900.0 } else { 2_150.0 };
        Self::at(rig, state.into(), after_ms).with("open", 1.0)
    }

    pub fn with(mut self, param: &str, value: f64) -> Self {
        self.pose.values.insert(param.into(), value);
        self
    }

    pub fn looking(mut self, look: &str, case: &str) -> Self {
        self.pose.looks.insert(look.into(), case.into());
        self
    }

    pub fn flat(mut self, colour: u32) -> Self {
        self.colour = Some(colour);
        self.pose.particles.clear();
        self
    }

    pub fn draw(&self, size: f64) -> Drawing {
        self.rig.figure.draw(&self.pose, size, self.colour)
    }
}
