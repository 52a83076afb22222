//! The rules as scenes, the adapter as an agent meets it, and the character's figures.

mod character;
mod hooks;
mod play;

use std::sync::Arc;
use std::time::Duration;

use croupier_engine::hooks::{Decision, HookAdapter, Wait};
use croupier_engine::sim::simulate;
use croupier_engine::{AgentId, Events, Game, Seed, Timestamp, Viewer, pack, unpack};
use serde_json::{Value, json};

use crate::proto::intent::Action;
use crate::proto::{BotState, Clip, Intent, Options};
use crate::rules::{OWNER, State};
use crate::{Brov, CodingAgentHooks};

const AGENT: Viewer = Viewer::Agent(AgentId(1));
/// 15 January 2027, 08:00 UTC.
const START: Timestamp = Timestamp::from_millis(1_800_000_000_000);

/// An instance, with a clock that the test moves.
struct Notch {
    game: Brov,
    state: State,
    now: Timestamp,
    calls: u32,
}

impl Notch {
    fn new() -> Self {
        let (game, events) = (Brov::default(), &mut Events::default());
        let options = game.complete_options(Options::default()).unwrap();
        let state = game.start(&options, &[], Seed::from_number(1), START, events).unwrap();
        Self { game, state, now: START, calls: 0 }
    }

    fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        while let Some(due) = self.state.next_deadline().filter(|due| due.at <= self.now) {
            self.game.expire(&mut self.state, due, &mut Events::default());
        }
    }

    fn send(&mut self, sender: Viewer, intent: &Intent) -> Result<(), &'static str> {
        let verdict =
            self.game.act(&mut self.state, sender, intent, self.now, &mut Events::default());
        self.state.check().unwrap();
        verdict.map_err(|rejection| rejection.reason)
    }

    fn owner(&mut self, action: Action) -> Result<(), &'static str> {
        self.send(Viewer::Seat(OWNER), &action.into())
    }

    /// Posts a hook of session `one`, unless `fields` names another.
    fn post(&mut self, event: &str, fields: Value) -> Result<Option<Box<dyn Wait>>, &'static str> {
        let mut payload =
            json!({"hook_event_name": event, "session_id": "one", "cwd": "/src/shop/"});
        payload.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.calls += 1;
        let hook = CodingAgentHooks.read(payload.to_string().as_bytes(), &self.calls.to_string());
        let Some(hook) = hook.unwrap() else { return Ok(None) };
        self.send(AGENT, &unpack(&hook.intent).unwrap()).map(|()| hook.wait)
    }

    /// Posts a hook that must be answered at once, and gives what the character then shows.
    fn report(&mut self, event: &str, fields: Value) -> BotState {
        assert!(self.post(event, fields).unwrap().is_none(), "{event} is held");
        self.shows()
    }

    fn ask_to_run(&mut self, command: &str) -> Box<dyn Wait> {
        self.post("PermissionRequest", bash(command)).unwrap().unwrap()
    }

    fn decision(&self, wait: &dyn Wait) -> Decision {
        wait.judge(&pack(&self.game.view(&self.state, AGENT)))
    }

    fn shows(&self) -> BotState {
        self.state.shown.display.state()
    }

    fn just_played(&self, clip: Clip) -> bool {
        let is_it = |cue: &crate::proto::Cue| cue.clip() == clip && cue.at_ms == self.now.millis();
        self.state.cues.iter().any(is_it)
    }
}

fn bash(command: &str) -> Value {
    json!({"tool_name": "Bash", "tool_input": {"command": command}})
}

#[test]
fn simulated_runs_are_clean_and_reach_every_state_and_outcome() {
    let summary = simulate(&Arc::new(Brov::default()), 20, 1, &mut || ());
    assert_eq!(summary.faults, Vec::<String>::new());
    let count = |what: &str| summary.report[what].as_object().unwrap().len();
    assert_eq!((count("states"), count("outcomes")), (11, 7), "{}", summary.report);
}
