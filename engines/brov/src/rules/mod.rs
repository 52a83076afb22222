//! The rules. An input changes the facts in [`State`]; [`Step::show`] then works out what is on display,
//! and tells of whatever differs.

mod agents;
mod cues;
mod invariants;
pub mod limits;
mod owner;
mod requests;
mod show;
mod state;
mod timers;
mod until;
mod upload;
mod view;
pub mod wardrobe;

use croupier_engine::{AgentId, Audience, Events, Rejection, Seat, Timestamp, Viewer};

pub use self::state::State;
pub use self::timers::Timer;
use crate::proto::Event;
use crate::proto::event::Kind;
use crate::proto::intent::Action;

pub const OWNER: Seat = Seat(0);

type Verdict = Result<(), Rejection>;

/// One input being applied.
pub struct Step<'a> {
    pub state: &'a mut State,
    pub now: Timestamp,
    pub events: &'a mut Events<Event>,
}

impl Step<'_> {
    pub fn act(&mut self, sender: Viewer, action: &Action) -> Verdict {
        let was_asleep = self.state.sleep.is_some();
        match sender {
            Viewer::Agent(token) => self.act_as_agent(token, action)?,
            Viewer::Seat(OWNER) => {
                self.act_as_owner(action)?;
                self.attend(was_asleep, action);
            }
            _ => return Err(forbidden("only the owner and their agents may act")),
        }
        self.state.sleep = None;
        self.state.stirred_at = self.now;
        self.show();
        Ok(())
    }

    fn act_as_agent(&mut self, token: AgentId, action: &Action) -> Verdict {
        match action {
            Action::Report(report) => self.report(token, report),
            Action::AskApproval(ask) => self.ask_approval(token, ask),
            Action::AskQuestion(ask) => self.ask_question(token, ask),
            Action::Withdraw(withdraw) => self.withdraw(token, &withdraw.key),
            Action::Leave(leave) => self.leave(token, &leave.session),
            _ => Err(forbidden("an agent may only report and ask")),
        }
    }

    fn act_as_owner(&mut self, action: &Action) -> Verdict {
        match action {
            Action::Report(_)
            | Action::AskApproval(_)
            | Action::AskQuestion(_)
            | Action::Withdraw(_)
            | Action::Leave(_) => return Err(forbidden("only an agent may report and ask")),
            Action::Approve(it) => self.approve(it.request_id)?,
            Action::Deny(it) => self.deny(it.request_id)?,
            Action::Answer(it) => self.answer(it.request_id, &it.choices)?,
            Action::Defer(it) => self.defer(it.request_id)?,
            Action::Slap(_) => self.slap()?,
            Action::Emote(it) => self.emote(it.emotion())?,
            Action::Hover(it) => self.hover(it.on),
            Action::Greet(_) => self.greet()?,
            Action::Launch(_) => self.launch()?,
            Action::SetMode(it) => self.set_mode(it.mode())?,
            Action::Focus(it) => self.focus(it.agent_id)?,
            Action::Dismiss(it) => self.dismiss(it.agent_id)?,
            Action::SetMusic(it) => self.set_music(it.playing),
            Action::SetOutfit(it) => self.set_outfit(it.outfit())?,
            Action::SetOffset(it) => self.set_offset(it.utc_offset_minutes)?,
            Action::SetMute(it) => self.state.muted = it.muted,
            Action::FileNear(_) => self.file_near()?,
            Action::FileOver(_) => self.file_over()?,
            Action::FileLeave(_) => self.file_leave()?,
            Action::FileDrop(it) => self.file_drop(it)?,
            Action::UploadProgress(it) => self.upload_progress(it.percent)?,
        }
        Ok(())
    }

    fn tell_owner(&mut self, event: Kind) {
        self.events.emit(Audience::Only(OWNER), event);
    }
}

fn forbidden(message: &str) -> Rejection {
    Rejection::new("FORBIDDEN", message)
}

fn require(holds: bool, reason: &'static str, message: &str) -> Verdict {
    if holds { Ok(()) } else { Err(Rejection::new(reason, message)) }
}
