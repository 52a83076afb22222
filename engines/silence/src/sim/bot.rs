//! An officer who knows the story by heart, and of this shift only what a client is sent.

use std::sync::Arc;

use croupier_engine::sim::Bot;
use croupier_engine::{Dice, Seed};

use super::routes::{TRUSTING, plan};
use crate::Silence;
use crate::proto::intent::Action;
use crate::proto::{
    Command, Confidence, Duty, Ending, Finale, Intent, Item, LetterLine, Person, Place, Prompt,
    Recommendation, Report, Signal, SignalType, Talk, Tool, View,
};
use crate::story::{FactScript, SignalScript, Story};

pub const PATIENT: &str = "patient";
const BOOK_OF_NAMES: &str = "book_of_names";
const PRACTICE_SIGNALS: u32 = 6;

pub struct Officer {
    story: Arc<Story>,
    name: &'static str,
    aim: Ending,
    plan: Vec<Intent>,
    /// How often, in a hundred, a reply is picked at random.
    caprice: usize,
    has_read_names: bool,
    dice: Dice,
}

impl Officer {
    /// Follows the route to `ending`.
    pub fn bound_for(game: &Silence, ending: Ending, seed: Seed) -> Self {
        let (story, dice) = (Arc::clone(&game.story), seed.dice("whims", &[]));
        let plan = plan(ending);
        Self { story, name: "route", aim: ending, plan, caprice: 0, has_read_names: false, dice }
    }

    /// Sits through all twelve minutes, and skips nothing before them.
    pub(super) fn patient(game: &Silence, seed: Seed) -> Self {
        Self { name: PATIENT, ..Self::bound_for(game, Ending::Glass, seed) }
    }

    /// Sets out for `ending`, and strays.
    pub(super) fn wandering(game: &Silence, ending: Ending, seed: Seed) -> Self {
        let caprice = [20, 50, 100][seed.dice("caprice", &[]).below(3)];
        Self { name: "wanderer", caprice, ..Self::bound_for(game, ending, seed) }
    }

    /// The next step of the route. `None` if that is to sit still.
    fn next_step(&self, view: &View, prompt: &Prompt) -> Option<Intent> {
        let legal = |intent: Intent| prompt.intents.contains(&intent).then_some(intent);
        let first_of = |commands: &[Command]| commands.iter().find_map(|&it| legal(it.into()));
        if view.duty() == Duty::OneSignal
            && view.signals.iter().any(|it| it.number > PRACTICE_SIGNALS)
        {
            return Some(Command::EndPractice.into());
        }
        if let Some(resume) = first_of(&[Command::Resume]) {
            return Some(resume);
        }
        let is_holding = |it: &Finale| it.silence_until.is_some();
        if view.finale.as_ref().is_some_and(is_holding) || self.aim == Ending::Relieved {
            return None;
        }
        let reflexes = [Command::HoldOff, Command::Record, Command::AskToMove, Command::SirenOff];
        first_of(&reflexes)
            .or_else(|| self.reply(view))
            .or_else(|| first_of(&[Command::AnswerBlack, Command::Answer]))
            .or_else(|| view.signals.iter().find_map(|signal| self.work_on(signal, prompt)))
            .or_else(|| self.chore(view, prompt))
            .or_else(|| self.follow_plan(view, prompt))
            .or_else(|| first_of(&[Command::Wait]).filter(|_| self.name != PATIENT))
    }

    fn reply(&self, view: &View) -> Option<Intent> {
        let say = |on_phone, talk: &Talk| {
            let trusting =
                TRUSTING.into_iter().find(|id| talk.choices.iter().any(|it| it.id == *id));
            Intent::say(on_phone, trusting.unwrap_or_default())
        };
        // Once Adrian has given the code, the line must stay open for the silence.
        let keeps_line = view.items().any(|item| item == Item::InterceptCode)
            && self.plan.contains(&Command::SilencePress.into());
        let phone = view.phone.as_ref().filter(|it| !(keeps_line && it.caller() == Person::Adrian));
        let by_phone = phone.and_then(|phone| phone.talk.as_ref()).map(|talk| say(true, talk));
        by_phone.or_else(|| view.talk.as_ref().map(|talk| say(false, talk)))
    }

    fn recognise(&self, signal: &Signal) -> Option<&SignalScript> {
        let seen = signal.facts.first()?;
        let is_it = |fact: &FactScript| Some(&fact.text) == seen.text.as_ref();
        self.story.signals.iter().find(|script| script.fact(seen.tool()).is_some_and(is_it))
    }

    fn work_on(&self, signal: &Signal, prompt: &Prompt) -> Option<Intent> {
        if !prompt.inspectable.contains(&signal.number) {
            return None;
        }
        let is_untried = |tool: &Tool| !signal.tried().any(|tried| tried == *tool);
        let Some(script) = self.recognise(signal) else {
            let tool = [Tool::Grid, Tool::Map].into_iter().find(is_untried)?;
            return Some(Intent::inspect(signal.number, tool));
        };
        let matters = |fact: &&FactScript| fact.key || fact.locates || !fact.effects.is_empty();
        match script.facts.iter().filter(matters).map(|fact| fact.tool).find(is_untried) {
            Some(tool) => Some(Intent::inspect(signal.number, tool)),
            None if prompt.reportable.contains(&signal.number) => self.report(signal, script),
            None => None,
        }
    }

    fn report(&self, signal: &Signal, script: &SignalScript) -> Option<Intent> {
        let located = signal.facts.iter().find(|fact| fact.sector.is_some())?;
        let sector = located.sector?;
        let is_key = |tool: &Tool| script.fact(*tool).is_some_and(|fact| fact.key);
        let keys = signal.facts.iter().map(|fact| fact.tool()).filter(is_key);
        let facts: Vec<i32> = keys.map(i32::from).collect();
        let is_rash = self.aim == Ending::FalseDawn;
        let advice = if is_rash { Recommendation::Strike } else { Recommendation::Observe };
        let report = Report {
            signal: signal.number,
            r#type: script.truth.into(),
            column: sector.column,
            row: sector.row,
            onset_second: located.onset_second,
            confidence: if facts.len() == 3 { Confidence::High } else { Confidence::Medium }.into(),
            recommendation: advice.into(),
            facts,
        };
        Some(Action::FileReport(report).into())
    }

    fn chore(&self, view: &View, prompt: &Prompt) -> Option<Intent> {
        if !self.has_read_names && prompt.documents.iter().any(|id| id == BOOK_OF_NAMES) {
            return Some(Action::Read(BOOK_OF_NAMES.into()).into());
        }
        let is_chore = |intent: &&Intent| {
            matches!(intent.action, Some(Action::Hide(_))) || **intent == Intent::from(Place::Safe)
        };
        prompt.intents.iter().find(is_chore).filter(|_| view.finale.is_none()).cloned()
    }

    fn follow_plan(&self, view: &View, prompt: &Prompt) -> Option<Intent> {
        let finale = view.finale.as_ref().filter(|_| view.task.is_none())?;
        let step = self.plan.iter().find(|step| prompt.intents.contains(step))?;
        match step.action {
            Some(Action::EnterCode(_)) if finale.code.parse::<u32>().is_err() => None,
            Some(Action::EnterCode(_)) => Some(Action::EnterCode(finale.code.clone()).into()),
            _ => Some(step.clone()),
        }
    }

    /// Anything at all that is legal.
    fn whim(&mut self, prompt: &Prompt) -> Option<Intent> {
        match self.dice.below(8) {
            0 => self.dice.pick(&prompt.documents).map(|id| Action::Read(id.clone()).into()),
            1 if !prompt.documents.is_empty() => {
                let (question, line) = (self.dice.below(3) as u32, Some(self.dice.below(5) as u32));
                Some(Action::SetLetterLine(LetterLine { question, line }).into())
            }
            _ => self.dice.pick(&prompt.intents).map(|intent| match intent.action {
                Some(Action::EnterCode(_)) => Action::EnterCode("123456".into()).into(),
                _ => intent.clone(),
            }),
        }
    }

    fn stray(&mut self, step: Intent, prompt: &Prompt) -> Intent {
        match step.action {
            _ if self.dice.chance(self.caprice, 1500) => self.whim(prompt).unwrap_or(step),
            Some(Action::Say(ref say)) if self.dice.chance(self.caprice, 100) => {
                let is_rival = |intent: &&Intent| matches!(&intent.action, Some(Action::Say(it)) if it.on_phone == say.on_phone);
                let replies: Vec<_> = prompt.intents.iter().filter(is_rival).collect();
                self.dice.pick(&replies).map_or(step, |&reply| reply.clone())
            }
            Some(Action::FileReport(mut report)) if self.dice.chance(self.caprice, 300) => {
                report.set_type(SignalType::Unknown);
                report.facts.truncate(self.dice.below(3));
                report.recommendation = 1 + self.dice.below(2) as i32;
                Action::FileReport(report).into()
            }
            _ => step,
        }
    }
}

impl Bot<Silence> for Officer {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_idle(&mut self, view: &View, prompt: &Prompt) -> bool {
        let is_tempted = view.talk.is_some() && self.dice.chance(self.caprice, 300);
        !is_tempted && self.next_step(view, prompt).is_none()
    }

    fn decide(&mut self, view: &View, prompt: &Prompt) -> Intent {
        let step = self.next_step(view, prompt).unwrap_or_else(|| Intent::say(false, ""));
        let intent = self.stray(step, prompt);
        self.has_read_names |=
            matches!(&intent.action, Some(Action::Read(id)) if id == BOOK_OF_NAMES);
        intent
    }
}
