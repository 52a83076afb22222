//! From a request's resolution to the JSON that the agent expects.

use croupier_engine::hooks::{Decision, Wait};
use croupier_engine::{Any, pack, unpack};
use serde_json::{Map, Value, json};

use crate::proto::intent::Action;
use crate::proto::{Choice, Intent, Outcome, Resolution, View, Withdraw};

const DENIAL: &str = "The user denied this in BroV.";

pub struct Held {
    key: String,
    /// The tool's input, which goes back with the answers. `None` for an approval.
    questions: Option<Value>,
}

impl Held {
    pub fn approval(key: &str) -> Self {
        Self { key: key.into(), questions: None }
    }

    pub fn questions(key: &str, tool_input: Value) -> Self {
        Self { key: key.into(), questions: Some(tool_input) }
    }

    fn output(&self, resolution: &Resolution) -> Option<Value> {
        Some(match (resolution.outcome(), &self.questions) {
            (Outcome::Approved, None) => {
                json!({"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}})
            }
            (Outcome::Denied, None) => json!({
                "hookEventName": "PermissionRequest",
                "decision": {"behavior": "deny", "message": DENIAL},
            }),
            (Outcome::Answered, Some(input)) => json!({
                "hookEventName": "PreToolUse",
                "permissionDecision": "allow",
                "updatedInput": {
                    "questions": input["questions"],
                    "answers": answers(&input["questions"], &resolution.choices)?,
                },
            }),
            (Outcome::Denied, Some(_)) => json!({
                "hookEventName": "PreToolUse",
                "permissionDecision": "deny",
                "permissionDecisionReason": DENIAL,
            }),
            _ => return None,
        })
    }
}

impl Wait for Held {
    fn judge(&self, view: &Any) -> Decision {
        let mailbox = unpack::<View>(view).ok().and_then(|view| view.mailbox).unwrap_or_default();
        if mailbox.open_keys.contains(&self.key) {
            return Decision::Pending;
        }
        let resolution = mailbox.resolutions.iter().find(|resolution| resolution.key == self.key);
        match resolution.and_then(|resolution| self.output(resolution)) {
            Some(output) => Decision::Reply(json!({"hookSpecificOutput": output})),
            None => Decision::Abstain,
        }
    }

    fn withdrawal(&self) -> Any {
        pack(&Intent::from(Action::Withdraw(Withdraw { key: self.key.clone() })))
    }
}

/// Each question's text, with its labels and the owner's own words joined by commas.
fn answers(questions: &Value, choices: &[Choice]) -> Option<Map<String, Value>> {
    let answer = |(question, choice): (&Value, &Choice)| {
        let label = |&index: &u32| question["options"][index as usize]["label"].as_str();
        let mut parts: Vec<&str> = choice.options.iter().map(label).collect::<Option<_>>()?;
        parts.extend(Some(choice.text.trim()).filter(|text| !text.is_empty()));
        Some((question["question"].as_str()?.to_owned(), Value::from(parts.join(", "))))
    };
    questions.as_array()?.iter().zip(choices).map(answer).collect()
}
