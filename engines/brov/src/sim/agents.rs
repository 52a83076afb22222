use croupier_engine::hooks::HookAdapter;
use croupier_engine::{Dice, unpack};
use serde_json::{Value, json};

use crate::CodingAgentHooks;
use crate::proto::Intent;

const EVENTS: &str = "SessionStart UserPromptSubmit PreToolUse PreToolUse PreToolUse PostToolUse \
    PostToolUseFailure PermissionRequest PermissionRequest PermissionRequest Notification Stop \
    StopFailure SubagentStart SubagentStop PreCompact Interrupt SessionEnd Unheard";
const TOOLS: &str = "Bash Bash Grep AskUserQuestion AskUserQuestion ExitPlanMode";

/// A random hook, now and then with a field of the wrong type or size. `None` if the adapter drops it.
pub fn hook(dice: &mut Dice) -> Option<Intent> {
    let mut word =
        |words: &'static str| dice.pick(&words.split_whitespace().collect::<Vec<_>>()).copied();
    let options = json!([{"label": "yes"}, {"label": "no"}]);
    let question = json!({"question": "Go on?", "options": options, "multiSelect": true});
    let mut payload = json!({
        "hook_event_name": word(EVENTS),
        "session_id": word("a a a a b b c d e f"),
        "cwd": "/projects/sim",
        "tool_name": word(TOOLS),
        "tool_input": {"command": word("ls make"), "questions": [question]},
        "notification_type": word("permission_prompt elicitation_dialog idle_prompt other"),
        "error": word("rate_limit overloaded server_error"),
    });
    if dice.chance(1, 4) {
        payload["agent_id"] = dice.below(4).to_string().into();
    }
    if dice.chance(1, 8) {
        let field = *dice.pick(&["session_id", "cwd", "tool_name", "tool_input", "message"])?;
        payload[field] = dice.pick(&[Value::Null, json!([7]), "ж".repeat(5_000).into()])?.clone();
    }
    let key = dice.below(1 << 30).to_string();
    let hook = CodingAgentHooks.read(payload.to_string().as_bytes(), &key).ok()??;
    let withdrawal = hook.wait.filter(|_| dice.chance(1, 20)).map(|wait| wait.withdrawal());
    unpack(&withdrawal.unwrap_or(hook.intent)).ok()
}
