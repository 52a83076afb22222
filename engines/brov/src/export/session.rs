//! The sample agent's hooks, played through the adapter and the rules.

use std::time::Duration;

use croupier_engine::hooks::{Decision, HookAdapter};
use croupier_engine::{AgentId, Events, Game, Rejection, Seed, Timestamp, Viewer, pack, unpack};
use serde_json::{Value, json};

use crate::hooks::DEMO;
use crate::proto::intent::Action;
use crate::proto::{AnswerQuestions, Approve, Choice, Options, Request};
use crate::rules::OWNER;
use crate::{Brov, CodingAgentHooks};

const AGENT: Viewer = Viewer::Agent(AgentId(1));

pub fn replay() -> String {
    let title = "# A sample session\n\nThe owner allows the tool, and picks the first option.\n";
    let head = "| Hook | Tool | The character | Mini-bots | Reply |\n|---|---|---|---|---|";
    format!("{title}\n{head}\n{}\n", rows().expect("the tests play the sample").join("\n"))
}

fn rows() -> Result<Vec<String>, Rejection> {
    let (game, events, mut now) = (Brov::default(), &mut Events::default(), Timestamp::default());
    let options = game.complete_options(Options::default())?;
    let mut state = game.start(&options, &[], Seed::from_number(1), now, events)?;
    let payloads: Vec<Value> = serde_json::from_str(DEMO).expect("the sample is JSON");
    let mut rows = Vec::new();
    for (index, payload) in payloads.iter().enumerate() {
        now += Duration::from_secs(2);
        while let Some(due) = game.next_deadline(&state).filter(|deadline| deadline.at <= now) {
            game.expire(&mut state, due, events);
        }
        let hook = CodingAgentHooks.read(payload.to_string().as_bytes(), &index.to_string())?;
        let Some(hook) = hook else { continue };
        game.act(&mut state, AGENT, &unpack(&hook.intent)?, now, events)?;
        let display = state.shown.display.clone();
        if let Some(request) = state.desk().requests.first() {
            game.act(&mut state, Viewer::Seat(OWNER), &consent(request).into(), now, events)?;
        }
        let reply = match hook.wait.map(|wait| wait.judge(&pack(&game.view(&state, AGENT)))) {
            Some(Decision::Reply(reply)) => reply,
            _ => json!({}),
        };
        let [event, tool] =
            ["hook_event_name", "tool_name"].map(|it| payload[it].as_str().unwrap_or(""));
        let (shown, mini_bots) = (display.state().name(), display.mini_bot_ids.len());
        rows.push(format!("| {event} | {tool} | {shown} | {mini_bots} | `{reply}` |"));
    }
    Ok(rows)
}

fn consent(request: &Request) -> Action {
    let request_id = request.id;
    if request.questions.is_empty() {
        return Action::Approve(Approve { request_id });
    }
    let first = Choice { options: vec![0], ..Choice::default() };
    Action::Answer(AnswerQuestions { request_id, choices: vec![first; request.questions.len()] })
}
