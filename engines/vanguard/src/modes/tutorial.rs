//! Lessons on the real rules. Each lays a table, and allows only its next scripted move.

use croupier_engine::{ContentFault, ContentFiles};

use super::lessons::{self, Lesson, Step};
use super::{HOUSE, USER};
use crate::content::{Catalogue, Lang};
use crate::proto::intent::Action;
use crate::proto::{self, EndReason, Intent, Prompt, Reason, event};
use crate::refusal::{Refusal, require, require_within};
use crate::rules::{Board, Play, Timer};
use crate::state::{Player, Progress, Question, Settings, State};

#[derive(Debug)]
pub struct Tutorial {
    lessons: Vec<Lesson>,
}

/// What an accepted intent comes to.
pub enum Move {
    /// It needs no prompt, and the rules take it.
    Aside,
    Scripted,
    /// To the lesson with this index, or past the last.
    GoTo(usize),
}

impl Tutorial {
    pub fn load(catalogue: &Catalogue, files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        lessons::read(catalogue, files).map(|lessons| Self { lessons })
    }

    pub fn count(&self) -> u32 {
        self.lessons.len() as u32
    }

    /// The index of the lesson that an entry asks to begin with.
    pub fn first_lesson(&self, number: u32) -> Result<usize, Refusal> {
        let number = number.max(1);
        require_within(number, 1..=self.count(), Reason::UnknownLesson)?;
        Ok(number as usize - 1)
    }

    fn step(&self, progress: Progress) -> Option<&Step> {
        self.lessons[progress.lesson].steps.get(progress.step)
    }

    pub fn judge(
        &self,
        board: Board,
        progress: Progress,
        player: Player,
        intent: &Intent,
    ) -> Result<Move, Refusal> {
        if let Some(Action::GoToLesson(go)) = &intent.action {
            require(board.state.ending.is_none(), Reason::MatchOver)?;
            require_within(go.number, 1..=self.count() + 1, Reason::UnknownLesson)?;
            return Ok(Move::GoTo(go.number as usize - 1));
        }
        match (board.judge(player, intent)?, self.step(progress)) {
            (Action::Concede(_) | Action::Pause(_) | Action::Emote(_) | Action::Mute(_), _) => {
                Ok(Move::Aside)
            }
            (_, None) => Ok(Move::GoTo(progress.lesson + 1)),
            (action, Some(step)) if *action == step.action => Ok(Move::Scripted),
            _ => Err(Reason::NotThisStep.into()),
        }
    }

    pub fn act(
        &self,
        play: &mut Play,
        progress: Progress,
        player: Player,
        intent: &Intent,
    ) -> Result<(), Refusal> {
        match self.judge(play.board(), progress, player, intent)? {
            Move::Aside => play.act(player, intent)?,
            Move::Scripted => self.play_step(play, progress, player),
            Move::GoTo(lesson) if lesson < self.lessons.len() => {
                self.begin(play, lesson, progress.lang)
            }
            Move::GoTo(_) => play.end(EndReason::TutorialDone, Some(USER)),
        }
        Ok(())
    }

    /// No default is played here, as it would leave the script.
    pub fn expire(&self, play: &mut Play, progress: Progress, timer: Timer) {
        match timer {
            Timer::Return(_) => play.expire(timer),
            Timer::Prompt(seat) if seat == USER.seat() => play.end(EndReason::Afk, Some(HOUSE)),
            Timer::Prompt(_) | Timer::House => {
                play.state.house.due = None;
                self.play_step(play, progress, HOUSE);
            }
        }
    }

    /// Lays the lesson's table. What belongs to the match rather than to the table stays.
    pub fn begin(&self, play: &mut Play, lesson: usize, lang: Lang) {
        let (table, before) = (self.lessons[lesson].table.clone(), &*play.state);
        let settings =
            Settings { damage_face: table.settings.damage_face, ..before.settings.clone() };
        let mut clocks = before.clocks.clone();
        for clock in &mut clocks.0 {
            clock.stop(play.now);
            (clock.turn_time, clock.bank) = (settings.turn_time, settings.bank);
        }
        let (prompt_ids, manners) = (before.prompt_ids.clone(), before.manners.clone());
        *play.state = State { settings, clocks, prompt_ids, manners, ..table };
        self.reach(play, Progress { lesson, step: 0, lang });
        play.advance();
    }

    fn play_step(&self, play: &mut Play, progress: Progress, player: Player) {
        let Some(step) = self.step(progress) else { return };
        play.note_move(player);
        play.answer(player, &step.action);
        let next = Progress { step: progress.step + 1, ..progress };
        self.reach(play, next);
        if self.step(next).is_none() {
            play.state.questions = Default::default();
            play.ask(USER, Question::LessonDone);
            play.advance();
        }
    }

    fn reach(&self, play: &mut Play, progress: Progress) {
        play.state.lesson = Some(progress);
        play.events.public(event::Kind::LessonChanged(self.describe(progress)));
    }

    pub fn describe(&self, progress: Progress) -> proto::Lesson {
        let lesson = &self.lessons[progress.lesson];
        let text = self.step(progress).map_or(&lesson.conclusion, |step| &step.say);
        proto::Lesson {
            number: progress.lesson as u32 + 1,
            count: self.count(),
            id: lesson.id.clone(),
            title: lesson.title[&progress.lang].clone(),
            step: progress.step as u32 + 1,
            steps: lesson.steps.len() as u32,
            text: text[&progress.lang].clone(),
        }
    }

    /// Leaves the scripted move as the prompt's only intent.
    pub fn narrow(&self, prompt: &mut Prompt, progress: Progress) {
        if let Some(step) = self.step(progress) {
            let intent = Intent::answering(prompt.id, step.action.clone());
            prompt.intents = vec![intent.clone()];
            prompt.default_intent = Some(intent);
        }
    }
}
