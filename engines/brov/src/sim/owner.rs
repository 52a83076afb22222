use croupier_engine::Dice;
use croupier_engine::sim::Bot;

use crate::Brov;
use crate::proto::intent::Action;
use crate::proto::*;

/// Sends only what its prompt allows, so a refusal is a violation.
pub struct Owner(pub Dice);

impl Bot<Brov> for Owner {
    fn decide(&mut self, view: &View, prompt: &Prompt) -> Intent {
        let dice = &mut self.0;
        let requests = view.desk.as_ref().map_or(&[][..], |desk| &desk.requests);
        let action = match (dice.below(8), dice.pick(requests)) {
            (0, Some(request)) if prompt.approvable_ids.contains(&request.id) => {
                Action::Approve(Approve { request_id: request.id })
            }
            (0, Some(request)) if !request.questions.is_empty() => {
                let choice = Choice { options: vec![1], text: String::new() };
                let choices = vec![choice; request.questions.len()];
                Action::Answer(AnswerQuestions { request_id: request.id, choices })
            }
            (1..4, _) if prompt.can_touch => Action::Slap(Slap {}),
            (4, _) if prompt.can_touch => {
                Action::Emote(Emote { emotion: 1 + dice.below(7) as i32 })
            }
            (5, _) if prompt.can_greet => Action::Greet(Greet {}),
            (6, _) => Action::SetMusic(SetMusic { playing: dice.chance(1, 2) }),
            _ => Action::Hover(Hover { on: dice.chance(1, 2) }),
        };
        action.into()
    }
}

/// Any of the owner's intents, sound or not.
pub fn anything(desk: &Desk, dice: &mut Dice) -> Action {
    let request_id = dice.pick(&desk.requests).map_or(1, |request| request.id);
    let agent_id = dice.pick(&desk.activities).map_or(1, |activity| activity.agent_id);
    let number = dice.below(20) as i32;
    let choice = Choice { options: vec![number.unsigned_abs() % 3], text: "or not".into() };
    match dice.below(20) {
        0 => Action::Approve(Approve { request_id }),
        1 => Action::Deny(Deny { request_id }),
        2 => Action::Answer(AnswerQuestions { request_id, choices: vec![choice] }),
        3 => Action::Defer(Defer { request_id }),
        4 => Action::Slap(Slap {}),
        5 => Action::Emote(Emote { emotion: number }),
        6 => Action::Launch(Launch {}),
        7 => Action::SetMode(SetMode { mode: number % 5 }),
        8 => Action::Focus(Focus { agent_id }),
        9 => Action::Dismiss(Dismiss { agent_id }),
        10 => Action::SetOutfit(SetOutfit { outfit: number }),
        11 => Action::SetOffset(SetOffset { utc_offset_minutes: (number - 10) * 100 }),
        12 => Action::SetMute(SetMute { muted: number < 10 }),
        13 => Action::FileNear(FileNear {}),
        14 => Action::FileOver(FileOver {}),
        15 | 16 => Action::FileLeave(FileLeave {}),
        17 => Action::FileDrop(FileDrop { name: "notes.txt".into(), size: 7 }),
        _ => Action::UploadProgress(UploadProgress { percent: number.unsigned_abs() % 6 * 25 }),
    }
}
