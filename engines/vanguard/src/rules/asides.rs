//! What a player may do at any time, beside the game: pause, emote and mute.

use croupier_engine::Audience;

use super::{Board, Play};
use crate::proto::{EmoteId, EmoteShown, MuteChanged, PauseChanged, Reason};
use crate::refusal::{Refusal, require};
use crate::state::Player;

impl Board<'_> {
    pub(super) fn allows_pause(self, player: Player, paused: bool) -> Result<(), Refusal> {
        let clock = &self.state.clocks[player];
        require(clock.is_paused != paused, Reason::NoChange)?;
        require(!paused || !clock.pause_left.is_zero(), Reason::NoPauseLeft)
    }

    pub(super) fn allows_mute(self, player: Player, muted: bool) -> Result<(), Refusal> {
        require(self.state.manners[player].mutes_opponent != muted, Reason::NoChange)
    }
}

pub(super) fn allows_emote(id: i32) -> Result<(), Refusal> {
    let is_known = EmoteId::try_from(id).is_ok_and(|id| id != EmoteId::Unspecified);
    require(is_known, Reason::UnknownEmote)
}

impl Play<'_> {
    pub(super) fn set_paused(&mut self, player: Player, paused: bool) {
        self.state.clocks[player].set_paused(paused, self.now);
        self.events.public(PauseChanged { seat: player.number(), paused });
    }

    /// The cooldown is judged here, because a board does not know the time.
    pub(super) fn emote(&mut self, player: Player, id: i32) -> Result<(), Refusal> {
        require(self.now >= self.state.manners[player].next_emote_from, Reason::EmoteCooldown)?;
        self.state.manners[player].next_emote_from = self.now + self.state.settings.emote_cooldown;
        let opponent = player.opponent();
        let audience = match self.state.manners[opponent].mutes_opponent {
            true => Audience::Except(opponent.seat()),
            false => Audience::Public,
        };
        self.events.emit(audience, EmoteShown { seat: player.number(), id });
        Ok(())
    }

    pub(super) fn mute(&mut self, player: Player, muted: bool) {
        self.state.manners[player].mutes_opponent = muted;
        self.events.emit(Audience::Only(player.seat()), MuteChanged { muted });
    }
}
