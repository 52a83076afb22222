//! Thinking time, absence and outages.

use std::fmt;

use croupier_engine::{Audience, Deadline, Notice, Seat};

use super::Play;
use crate::proto::{
    self, EndReason, MatchResumed, PresenceChanged, PromptTimedOut, WaitingChanged,
};
use crate::state::{Player, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The seat's turn time and bank are both spent.
    Prompt(Seat),
    /// The seat has not come back.
    Return(Seat),
    /// The server's player moves.
    House,
}

impl fmt::Display for Timer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prompt(seat) => write!(f, "prompt:{}", seat.0),
            Self::Return(seat) => write!(f, "return:{}", seat.0),
            Self::House => f.write_str("house"),
        }
    }
}

/// Of deadlines that fall together, an absence goes before a prompt, and seat 0 before seat 1.
pub fn next_deadline(state: &State) -> Option<Deadline<Timer>> {
    let returns = Player::BOTH.map(|it| (state.clocks[it].return_by, Timer::Return(it.seat())));
    let prompts = Player::BOTH.map(|it| (state.clocks[it].runs_out_at(), Timer::Prompt(it.seat())));
    let set = returns.into_iter().chain([(state.house.due, Timer::House)]).chain(prompts);
    set.filter_map(|(at, timer)| Some(Deadline { at: at?, timer })).min_by_key(|it| it.at)
}

impl Play<'_> {
    /// Runs the clock of each prompted player. One that goes from prompt to prompt is left alone,
    /// so its deadlines do not show the opponent that anything was answered.
    pub(super) fn switch_clocks(&mut self) {
        let mut changed = false;
        for player in Player::BOTH {
            let clock = &mut self.state.clocks[player];
            match (&self.state.questions[player], clock.running_since) {
                (Some(_), None) => clock.running_since = Some(self.now),
                (None, Some(_)) => clock.stop(self.now),
                _ => continue,
            }
            changed = true;
        }
        if changed {
            let prompted =
                Player::BOTH.into_iter().filter(|&it| self.state.questions[it].is_some());
            self.events.public(WaitingChanged { seats: prompted.map(Player::number).collect() });
        }
    }

    pub(super) fn refill_turn_time(&mut self) {
        for clock in &mut self.state.clocks.0 {
            clock.stop(self.now);
            clock.turn_time = self.state.settings.turn_time;
        }
        let player = self.state.turn_player;
        self.state.clocks[player].silent_turns += 1;
    }

    pub(super) fn forfeit_if_afk(&mut self) {
        let player = self.state.turn_player;
        if self.state.clocks[player].silent_turns >= self.state.settings.afk_turns {
            self.forfeit(player, EndReason::Afk);
        }
    }

    fn forfeit(&mut self, player: Player, reason: EndReason) {
        if self.state.clocks.0.iter().all(|clock| clock.return_by.is_some()) {
            self.end(EndReason::Abandoned, None);
        } else {
            self.end(reason, Some(player.opponent()));
        }
    }

    pub fn expire(&mut self, timer: Timer) {
        let (Timer::Prompt(seat) | Timer::Return(seat)) = timer else { return };
        let Some(player) = Player::at(seat) else { return };
        match (timer, &self.state.questions[player]) {
            (Timer::Return(_), _) => self.forfeit(player, EndReason::Disconnected),
            (_, Some(question)) => {
                let action = self.board().default_action(player, question);
                let prompt_id = self.state.prompt_ids[player];
                // Told to the opponent, it would count the prompts that are hidden from them.
                self.events.emit(Audience::Only(seat), PromptTimedOut { prompt_id });
                self.answer(player, &action);
            }
            (_, None) => {}
        }
    }

    pub fn notice(&mut self, notice: Notice) {
        match notice {
            Notice::Connected(seat) => self.set_connected(seat, true),
            Notice::Disconnected(seat) => self.set_connected(seat, false),
            Notice::Left(seat) => {
                if let Some(player) = Player::at(seat) {
                    self.end(EndReason::Concession, Some(player.opponent()));
                }
            }
            Notice::Resumed { outage } => {
                self.state.clocks.0.iter_mut().for_each(|clock| clock.postpone(outage));
                self.state.house.due = self.state.house.due.map(|at| at + outage);
                self.events.public(MatchResumed { outage: Some(proto::duration(outage)) });
            }
        }
    }

    fn set_connected(&mut self, seat: Seat, connected: bool) {
        let Some(player) = Player::at(seat) else { return };
        let return_by = self.now + self.state.settings.return_time;
        self.state.clocks[player].return_by = (!connected).then_some(return_by);
        self.events.public(PresenceChanged { seat: player.number(), connected });
    }
}
