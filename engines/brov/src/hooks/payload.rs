//! The fields of a hook's JSON that are of use, cut down to what may be kept.

use croupier_engine::Rejection;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::proto::{Question, QuestionOption, Speaker};
use crate::rules::limits::{LINE_CHARS_MAX, NAME_CHARS_MAX, REQUEST_CHARS_MAX, check_questions};

/// The fields of a tool's input that say what it works on. Others may hold a prompt or a file's content.
const SUBJECTS: [&str; 6] = ["command", "file_path", "notebook_path", "pattern", "query", "url"];

/// The optional fields may be of any type: an agent's next version must not be refused for one.
#[derive(Deserialize)]
pub struct Payload {
    pub hook_event_name: String,
    session_id: String,
    #[serde(default)]
    cwd: Value,
    #[serde(default)]
    agent_id: Value,
    #[serde(default)]
    agent_type: Value,
    #[serde(default)]
    pub tool_name: Value,
    #[serde(default)]
    pub tool_input: Value,
    #[serde(default)]
    pub notification_type: Value,
    #[serde(default)]
    message: Value,
    #[serde(default)]
    pub error: Value,
}

impl Payload {
    pub fn parse(body: &[u8]) -> Result<Self, Rejection> {
        let malformed = |error| {
            Rejection::new("MALFORMED_HOOK", format!("the body is not a hook's JSON: {error}"))
        };
        let mut payload: Self = serde_json::from_slice(body).map_err(malformed)?;
        payload.tool_input.sort_all_objects();
        Ok(payload)
    }

    pub fn speaker(&self) -> Speaker {
        let folder = text(&self.cwd).rsplit(['/', '\\']).find(|part| !part.is_empty());
        let subagent = self.agent_id.as_str().filter(|id| !id.is_empty());
        Speaker {
            session: digest(&self.session_id),
            name: one_line(folder.unwrap_or_default(), NAME_CHARS_MAX),
            subagent: subagent.map(digest).unwrap_or_default(),
            subagent_name: one_line(text(&self.agent_type), NAME_CHARS_MAX),
        }
    }

    pub fn tool(&self) -> String {
        one_line(text(&self.tool_name), LINE_CHARS_MAX)
    }

    pub fn tool_line(&self) -> String {
        let subject = SUBJECTS.iter().find_map(|&field| self.tool_input[field].as_str());
        one_line(&format!("{} {}", self.tool(), subject.unwrap_or_default()), LINE_CHARS_MAX)
    }

    pub fn message_line(&self) -> String {
        one_line(text(&self.message), LINE_CHARS_MAX)
    }

    /// The same for a request and for the report that its tool has run.
    pub fn call_digest(&self) -> String {
        digest(&format!("{}{}", self.tool_name, self.tool_input))
    }

    /// The input as the owner will read it, and whether it is cut short.
    pub fn shown_input(&self) -> (String, bool) {
        let mut shown = String::new();
        for letter in format!("{:#}", self.tool_input).chars().take(REQUEST_CHARS_MAX + 1) {
            if letter != '\n' && is_invisible(letter) {
                shown.extend(letter.escape_unicode());
            } else {
                shown.push(letter);
            }
        }
        let cut: String = shown.chars().take(REQUEST_CHARS_MAX).collect();
        let is_cut = cut.len() < shown.len();
        (cut, is_cut)
    }

    /// `None` unless this is a call of `tool` with questions that the game can ask in full.
    pub fn questions(&self, tool: &str) -> Option<Vec<Question>> {
        let option = |option: &Value| QuestionOption {
            label: text(&option["label"]).into(),
            description: text(&option["description"]).into(),
        };
        let question = |question: &Value| Question {
            text: text(&question["question"]).into(),
            header: text(&question["header"]).into(),
            options: question["options"].as_array().into_iter().flatten().map(option).collect(),
            multi_select: question["multiSelect"] == true,
        };
        let asked = self.tool_input["questions"].as_array().filter(|_| self.tool_name == tool)?;
        let questions: Vec<_> = asked.iter().map(question).collect();
        check_questions(&questions).is_ok().then_some(questions)
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..16])
}

fn one_line(text: &str, chars_max: usize) -> String {
    let spaced = text.trim().chars().map(|letter| if is_invisible(letter) { ' ' } else { letter });
    spaced.take(chars_max).collect()
}

/// Such characters could hide or reorder part of a command that the owner is about to allow.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{e0000}'..='\u{e007f}'
        )
}
