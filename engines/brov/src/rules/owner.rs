//! What the owner does to the character itself.

use std::time::Duration;

use super::state::State;
use super::until::Until;
use super::{Step, Verdict, require, wardrobe};
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{Clip, Emotion, Mode, Outfit};

/// From the first of three slaps to the third, inclusive.
const SLAP_WINDOW: Duration = Duration::from_millis(1_700);
const DIZZY_FOR: Duration = Duration::from_millis(3_300);
const LOVE_AFTER: Duration = Duration::from_millis(1_900);
const COLLAPSE_AFTER: Duration = Duration::from_secs(60);
const GREET_WAVES_FOR: Duration = Duration::from_millis(1_550);
/// The island folds away this long into the entrance, unless the owner does something first.
const LAUNCH_FOLDS_AFTER: Duration = Duration::from_millis(4_900);

impl State {
    pub fn check_greetable(&self) -> Verdict {
        require(self.dizzy_until.is_none(), "DIZZY", "the character is dizzy")?;
        require(self.upload.is_none(), "BUSY", "the character is a box")
    }

    pub fn check_touchable(&self) -> Verdict {
        self.check_greetable()?;
        require(self.shown.mode != Mode::Hidden, "HIDDEN", "the character is hidden")
    }
}

impl Step<'_> {
    /// What follows any input of the owner's.
    pub(super) fn attend(&mut self, was_asleep: bool, action: &Action) {
        if matches!(action, Action::Launch(_)) {
            return;
        }
        self.prolong_mode();
        let is_greeted = matches!(action, Action::Greet(_));
        if was_asleep && !is_greeted && self.state.check_greetable().is_ok() {
            self.wave();
        }
    }

    pub(super) fn slap(&mut self) -> Verdict {
        self.state.check_touchable()?;
        let now = self.now;
        if now < self.state.waving_until {
            self.state.waving_until = now;
            self.play(Clip::GreetCut);
        }
        self.state.slaps.retain(|&at| now.since(at) <= SLAP_WINDOW);
        self.state.slaps.push(now);
        let count = self.state.slaps.len();
        self.events.public(Kind::Slapped(count as u32));
        self.play([Clip::FirstSlap, Clip::SecondSlap, Clip::ThirdSlap][count - 1]);
        self.play(Clip::Annoyed);
        if count == 3 {
            self.state.slaps.clear();
            self.state.love_at = None;
            self.state.dizzy_until = Some(now + DIZZY_FOR);
        }
        Ok(())
    }

    pub(super) fn emote(&mut self, emotion: Emotion) -> Verdict {
        require(emotion != Emotion::Unspecified, "UNKNOWN_EMOTION", "there is no such emotion")?;
        self.state.check_touchable()?;
        self.play(emotion.into());
        Ok(())
    }

    pub(super) fn hover(&mut self, on: bool) {
        self.state.love_at = on.then(|| self.now + LOVE_AFTER);
        if on && self.state.shown.mode == Mode::Hidden {
            self.hold_mode(Mode::Compact);
        }
        if on && self.state.check_greetable().is_ok() {
            self.play(Clip::Wiggle);
        }
    }

    pub(super) fn greet(&mut self) -> Verdict {
        self.state.check_greetable()?;
        self.expand();
        self.wave();
        Ok(())
    }

    fn wave(&mut self) {
        self.state.waving_until = self.now + GREET_WAVES_FOR;
        self.play(Clip::Greet);
    }

    pub(super) fn launch(&mut self) -> Verdict {
        self.state.check_greetable()?;
        let until = self.now + LAUNCH_FOLDS_AFTER;
        self.state.held_mode = Some(Until { value: Mode::Expanded, until });
        self.play(Clip::Launch);
        Ok(())
    }

    pub(super) fn set_mode(&mut self, mode: Mode) -> Verdict {
        require(mode != Mode::Unspecified, "UNKNOWN_MODE", "there is no such mode")?;
        self.hold_mode(mode);
        Ok(())
    }

    pub(super) fn expand(&mut self) {
        self.hold_mode(Mode::Expanded);
    }

    fn hold_mode(&mut self, value: Mode) {
        self.state.held_mode = Some(Until { value, until: self.now + COLLAPSE_AFTER });
    }

    pub(super) fn prolong_mode(&mut self) {
        if let Some(held) = &self.state.held_mode {
            self.hold_mode(held.value);
        }
    }

    pub(super) fn set_music(&mut self, playing: bool) {
        if std::mem::replace(&mut self.state.music, playing) != playing {
            self.play(if playing { Clip::Dance } else { Clip::DanceEnd });
        }
    }

    pub(super) fn set_outfit(&mut self, outfit: Outfit) -> Verdict {
        require(outfit != Outfit::Unspecified, "UNKNOWN_OUTFIT", "there is no such outfit")?;
        self.state.wardrobe = outfit;
        Ok(())
    }

    pub(super) fn set_offset(&mut self, minutes: i32) -> Verdict {
        let message = "the offset must be from -720 to 840 minutes";
        require((-720..=840).contains(&minutes), "BAD_OFFSET", message)?;
        self.state.utc_offset_minutes = minutes;
        self.state.season = wardrobe::season(self.now, minutes);
        Ok(())
    }
}
