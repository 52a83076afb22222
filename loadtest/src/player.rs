//! A bot in its seat. It knows when it is its turn; its caller decides how long it thinks.

use anyhow::{Result, ensure};
use croupier_client::{Any, Event, MatchStream, Verdict, v1};

use crate::strategy::Strategy;

/// A prompt can close under a bot once. This many refusals in a row mean that it is out of step for good.
const REFUSALS_IN_A_ROW_MAX: u32 = 5;

pub(crate) struct Player {
    pub stream: MatchStream,
    bot: Box<dyn Strategy>,
    /// The latest view and prompt, while something is asked of this seat.
    question: Option<(Any, Any)>,
    unanswered_id: Option<String>,
    /// The update that shows the last move. Until it comes, the prompt in hand is one already answered.
    awaited_seq: u64,
    refusals: u32,
}

impl Player {
    pub fn new(stream: MatchStream, bot: Box<dyn Strategy>) -> Self {
        Self { stream, bot, question: None, unanswered_id: None, awaited_seq: 0, refusals: 0 }
    }

    pub fn has_turn(&self) -> bool {
        let is_up_to_date = self.stream.last_seq() >= Some(self.awaited_seq);
        self.question.is_some() && self.unanswered_id.is_none() && is_up_to_date
    }

    /// It is this seat's turn, and the bot has more to say than a filler.
    pub fn wants_to_move(&mut self) -> Result<bool> {
        match self.question.as_ref().filter(|_| self.has_turn()) {
            Some((view, prompt)) => Ok(!self.bot.is_idle(view, prompt)?),
            None => Ok(false),
        }
    }

    /// Answers the prompt, if it is this seat's turn. Returns what it sent.
    pub fn act(&mut self) -> Result<Option<v1::SubmitRequest>> {
        let Some((view, prompt)) = self.question.as_ref().filter(|_| self.has_turn()) else {
            return Ok(None);
        };
        let intent = match self.bot.filler() {
            // A refusal may mean that the view is stale. The filler's receipt names a newer one.
            Some(filler) if self.refusals > 0 || self.bot.is_idle(view, prompt)? => filler,
            _ => self.bot.decide(view, prompt)?,
        };
        let request = self.stream.request(intent);
        self.stream.send(request.clone())?;
        self.unanswered_id = Some(request.intent_id.clone());
        Ok(Some(request))
    }

    /// `None` when the match is over. Safe to cancel.
    pub async fn next(&mut self) -> Result<Option<Event>> {
        ensure!(
            self.refusals < REFUSALS_IN_A_ROW_MAX,
            "{} moves in a row were refused",
            self.refusals
        );
        let event = self.stream.next().await?;
        match &event {
            Some(Event::Update(update)) => {
                self.question =
                    update.prompt.clone().and_then(|prompt| Some((update.view.clone()?, prompt)));
                if update.resync {
                    self.awaited_seq = 0;
                }
            }
            Some(Event::Answer(answer)) => {
                self.on_answer(&answer.request.intent_id, &answer.verdict)
            }
            _ => {}
        }
        Ok(event)
    }

    fn on_answer(&mut self, intent_id: &str, verdict: &Verdict) {
        // The answer to a repeat of an older intent says nothing of the present turn.
        if self.unanswered_id.take_if(|id| id == intent_id).is_none() {
            return;
        }
        match verdict {
            Verdict::Accepted { seq } => (self.awaited_seq, self.refusals) = (*seq, 0),
            Verdict::Rejected(_) | Verdict::Failed(_) => self.refusals += 1,
        }
    }
}
