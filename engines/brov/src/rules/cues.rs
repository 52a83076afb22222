//! Emitting cues, and keeping enough of them to rebuild every pose.

use super::Step;
use super::limits::CUES_MAX;
use crate::proto::event::Kind;
use crate::proto::{BotState, Clip, Cue, Outfit};

/// The clips of one track last until the next of that track.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Track {
    State,
    Dance,
    Box,
    Outfit,
}

pub(super) fn track(cue: &Cue) -> Option<(u32, Track)> {
    let track = match cue.clip() {
        Clip::Dance | Clip::DanceEnd => Track::Dance,
        Clip::BoxNear | Clip::BoxOver | Clip::Gulp | Clip::BoxEnd => Track::Box,
        Clip::Dress => Track::Outfit,
        // The states' clips have the states' numbers.
        _ if BotState::try_from(cue.clip).is_ok() => Track::State,
        _ => return None,
    };
    Some((cue.target, track))
}

impl Step<'_> {
    pub(super) fn play(&mut self, clip: Clip) {
        self.play_with_sound(clip, clip.sound());
    }

    pub(super) fn play_with_sound(&mut self, clip: Clip, sound: &str) {
        self.cue(clip, Cue { sound: sound.into(), ..Cue::default() });
    }

    pub(super) fn play_mini(&mut self, target: u32, clip: Clip) {
        self.cue(clip, Cue { target, ..Cue::default() });
    }

    /// On whichever stands for the agent.
    pub(super) fn play_as(&mut self, agent_id: u32, clip: Clip) {
        if [agent_id, 0].contains(&self.state.shown.display.agent_id) {
            self.play(clip);
        } else {
            self.play_mini(agent_id, clip);
        }
    }

    pub(super) fn dress(&mut self, outfit: Outfit) {
        let sound = Clip::Dress.sound().into();
        self.cue(Clip::Dress, Cue { outfit: outfit.into(), sound, ..Cue::default() });
    }

    fn cue(&mut self, clip: Clip, rest: Cue) {
        let cues = &mut self.state.cues;
        // A deadline that passed during an outage expires after the notice of it.
        let at_ms = self.now.millis().max(cues.back().map_or(0, |last| last.at_ms));
        let cue = Cue { clip: clip.into(), at_ms, ..rest };
        self.events.public(Kind::Cue(cue.clone()));
        cues.push_back(cue);
        if cues.len() > CUES_MAX {
            let is_spent = |&index: &usize| match track(&cues[index]) {
                None => true,
                own => cues.range(index + 1..).any(|later| track(later) == own),
            };
            let oldest_spent = (0..cues.len()).find(is_spent);
            cues.remove(oldest_spent.expect("there are fewer tracks than cues"));
        }
    }
}
