//! A coding agent's hook payloads, as intents. Prompts, tool output and transcript paths are never read.

mod payload;
mod reply;

use croupier_engine::hooks::{Hook, HookAdapter, Wait};
use croupier_engine::{Rejection, pack};

use self::payload::Payload;
use self::reply::Held;
use crate::Brov;
use crate::proto::intent::Action;
use crate::proto::{AskApproval, AskQuestion, BotState, Intent, Leave, Report};

/// The payloads of a sample session, with one approval and one question.
pub const DEMO: &str = include_str!("../../content/demo.json");

const SEARCH_TOOLS: [&str; 4] = ["Grep", "Glob", "WebSearch", "WebFetch"];
const QUESTION_TOOL: &str = "AskUserQuestion";
/// Its request needs more than a yes or a no.
const PLAN_TOOL: &str = "ExitPlanMode";

/// Reads the hooks of Claude Code, and of any agent that sends the same JSON.
pub struct CodingAgentHooks;

impl HookAdapter for CodingAgentHooks {
    fn game(&self) -> &'static str {
        Brov::ID
    }

    fn read(&self, body: &[u8], key: &str) -> Result<Option<Hook>, Rejection> {
        let payload = Payload::parse(body)?;
        let Some(action) = action(&payload, key) else { return Ok(None) };
        let wait: Option<Box<dyn Wait>> = match action {
            Action::AskApproval(_) => Some(Box::new(Held::approval(key))),
            Action::AskQuestion(_) => Some(Box::new(Held::questions(key, payload.tool_input))),
            _ => None,
        };
        Ok(Some(Hook { intent: pack(&Intent::from(action)), wait }))
    }
}

fn action(payload: &Payload, key: &str) -> Option<Action> {
    let speaker = Some(payload.speaker());
    let tool = payload.tool();
    match payload.hook_event_name.as_str() {
        "PermissionRequest" if ![QUESTION_TOOL, PLAN_TOOL].contains(&tool.as_str()) => {
            let (input, truncated) = payload.shown_input();
            let (key, call) = (key.into(), payload.call_digest());
            let truncated = truncated || payload.tool_name.as_str() != Some(&tool);
            Some(Action::AskApproval(AskApproval { speaker, key, tool, input, truncated, call }))
        }
        "PreToolUse" if let Some(questions) = payload.questions(QUESTION_TOOL) => {
            Some(Action::AskQuestion(AskQuestion { speaker, key: key.into(), questions }))
        }
        "SessionEnd" => Some(Action::Leave(Leave { session: payload.speaker().session })),
        _ => Some(Action::Report(Report { speaker, ..report(payload)? })),
    }
}

fn report(payload: &Payload) -> Option<Report> {
    let of = |state: BotState, line| Report { state: state.into(), line, ..Report::default() };
    let bare = |state| of(state, String::new());
    let turn = |state| Report { new_turn: true, ..bare(state) };
    let tool = payload.tool();
    let using = |state| of(state, payload.tool_line());
    let ran = || Report { finished_call: payload.call_digest(), ..using(BotState::Working) };
    Some(match payload.hook_event_name.as_str() {
        "SessionStart" => bare(BotState::Idle),
        "UserPromptSubmit" => turn(BotState::Thinking),
        "PreToolUse" | "PermissionRequest" if tool == QUESTION_TOOL => using(BotState::Question),
        "PermissionRequest" => using(BotState::Approval),
        "PreToolUse" if SEARCH_TOOLS.contains(&tool.as_str()) => using(BotState::Searching),
        "PreToolUse" => using(BotState::Working),
        "PostToolUse" => ran(),
        "PostToolUseFailure" => Report { stumbled: true, ..ran() },
        "Notification" => match payload.notification_type.as_str()? {
            "permission_prompt" => of(BotState::Approval, payload.message_line()),
            "elicitation_dialog" => of(BotState::Question, payload.message_line()),
            "idle_prompt" => bare(BotState::Idle),
            _ => return None,
        },
        "Stop" => turn(BotState::Finished),
        "StopFailure" => match payload.error.as_str() {
            Some("rate_limit" | "overloaded") => turn(BotState::Ratelimit),
            _ => turn(BotState::Error),
        },
        // Without its id, a subagent's news would pass for its session's.
        "SubagentStart" | "SubagentStop" if payload.speaker().subagent.is_empty() => return None,
        "SubagentStart" => bare(BotState::Working),
        "SubagentStop" => turn(BotState::Finished),
        "PreCompact" => bare(BotState::Thinking),
        "Interrupt" => turn(BotState::Idle),
        _ => return None,
    })
}
