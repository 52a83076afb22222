//! How much an instance holds, and the checks on what agents and owners write.

use croupier_engine::Rejection;

use super::{Verdict, require};
use crate::proto::{Choice, Question};

pub const AGENTS_MAX: usize = 16;
pub const MINI_BOTS_MAX: usize = 4;
pub const REQUESTS_MAX: usize = 32;
pub const CUES_MAX: usize = 64;
pub const NAME_CHARS_MAX: usize = 64;
pub const LINE_CHARS_MAX: usize = 120;
pub const REQUEST_CHARS_MAX: usize = 4096;
pub const FILE_NAME_CHARS_MAX: usize = 255;
const ANSWER_CHARS_MAX: usize = 500;

pub(super) fn fits(field: &str, text: &str, chars_max: usize) -> Verdict {
    if text.chars().count() <= chars_max {
        return Ok(());
    }
    Err(Rejection::new("TOO_LONG", format!("{field} may have at most {chars_max} characters")))
}

pub fn check_questions(questions: &[Question]) -> Verdict {
    let sound = |holds, message| require(holds, "BAD_QUESTION", message);
    sound((1..=4).contains(&questions.len()), "there must be 1 to 4 questions")?;
    let mut all_text = String::new();
    for (index, Question { text, header, options, .. }) in questions.iter().enumerate() {
        // An answer is filed under its question's text.
        let is_repeat = questions[..index].iter().any(|earlier| earlier.text == *text);
        sound(!text.is_empty() && !is_repeat, "each question needs a text of its own")?;
        sound((2..=4).contains(&options.len()), "a question must have 2 to 4 options")?;
        all_text.extend([text.as_str(), header]);
        for option in options {
            sound(!option.label.is_empty(), "each option needs a label")?;
            all_text.extend([option.label.as_str(), &option.description]);
        }
    }
    fits("the questions together", &all_text, REQUEST_CHARS_MAX)
}

pub(super) fn check_choices(questions: &[Question], choices: &[Choice]) -> Verdict {
    let sound = |holds, message| require(holds, "BAD_ANSWER", message);
    sound(choices.len() == questions.len(), "there must be one choice for each question")?;
    for (question, Choice { options, text }) in questions.iter().zip(choices) {
        let are_offered = options.iter().all(|&index| (index as usize) < question.options.len());
        let ascend = options.is_sorted_by(|one, next| one < next);
        sound(are_offered && ascend, "options must be ascending indexes of those offered")?;
        let picks = options.len() + usize::from(!text.trim().is_empty());
        sound(picks > 0, "each question needs an option or a text")?;
        sound(picks == 1 || question.multi_select, "this question takes a single answer")?;
        fits("an answer", text, ANSWER_CHARS_MAX)?;
    }
    Ok(())
}
