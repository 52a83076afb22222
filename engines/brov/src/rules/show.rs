//! From the facts to what is on display.

use super::Step;
use super::limits::MINI_BOTS_MAX;
use super::state::{Shown, Sleep, State};
use crate::proto::event::Kind;
use crate::proto::{Agent, BotState, Clip, Display, Mode, Outfit};

const COLOURS: [u32; 5] = [0xF4_72_B6, 0x34_D3_99, 0xFB_92_3C, 0x60_A5_FA, 0xE8_79_F9];

impl Step<'_> {
    pub fn show(&mut self) {
        let Shown { display, agents, mode, outfit } = self.state.to_show();
        self.show_agents(agents);
        if display.state != self.state.shown.display.state {
            self.play(display.state().into());
        }
        if display != self.state.shown.display {
            self.events.public(Kind::DisplayChanged(display.clone()));
            self.state.shown.display = display;
        }
        if std::mem::replace(&mut self.state.shown.mode, mode) != mode {
            self.events.public(Kind::ModeChanged(mode.into()));
            self.play(match mode {
                Mode::Expanded => Clip::Open,
                Mode::Compact => Clip::Peek,
                _ => Clip::Close,
            });
        }
        if std::mem::replace(&mut self.state.shown.outfit, outfit) != outfit {
            self.events.public(Kind::OutfitChanged(outfit.into()));
            self.dress(outfit);
        }
    }

    fn show_agents(&mut self, agents: Vec<Agent>) {
        let before = std::mem::replace(&mut self.state.shown.agents, agents.clone());
        for &old in before.iter().filter(|old| agents.iter().all(|agent| agent.id != old.id)) {
            self.events.public(Kind::AgentLeft(old));
        }
        for agent in agents {
            match before.iter().find(|old| old.id == agent.id) {
                Some(old) if *old == agent => continue,
                Some(_) => self.events.public(Kind::AgentChanged(agent)),
                None => self.events.public(Kind::AgentJoined(agent)),
            }
            self.play_mini(agent.id, agent.state().into());
        }
    }
}

impl State {
    fn to_show(&self) -> Shown {
        let agents = self.agents.iter().map(|agent| Agent {
            id: agent.id,
            parent_id: agent.parent_id,
            colour: COLOURS[(agent.id as usize - 1) % COLOURS.len()],
            state: self.state_of(agent).into(),
        });
        let mode = match &self.held_mode {
            Some(held) => held.value,
            None if self.first_busy_agent().is_some() => Mode::Compact,
            None => Mode::Hidden,
        };
        let outfit = if self.wardrobe == Outfit::Auto { self.season.value } else { self.wardrobe };
        Shown { display: self.display(), agents: agents.collect(), mode, outfit }
    }

    fn display(&self) -> Display {
        let asking = self.requests.first().map(|open| open.request.agent_id);
        let chosen = asking.or(self.focus).and_then(|id| self.agents.iter().find(|it| it.id == id));
        let main = chosen.or_else(|| self.first_busy_agent());
        let state = match main {
            _ if self.dizzy_until.is_some() => BotState::Dizzy,
            Some(agent) => self.state_of(agent),
            None if self.sleep == Some(Sleep::Asleep) => BotState::Sleeping,
            None => BotState::Idle,
        };
        let agent_id = main.map_or(0, |agent| agent.id);
        let mut rest = self.agents.iter().map(|agent| agent.id).filter(|&id| id != agent_id);
        Display {
            state: state.into(),
            agent_id,
            mini_bot_ids: rest.by_ref().take(MINI_BOTS_MAX).collect(),
            others: rest.count() as u32,
            focus_id: self.focus.unwrap_or_default(),
        }
    }
}
