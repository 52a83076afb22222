//! Reads `sets/SET/tutorial.yaml`. Each lesson is played through once, which both checks it and fixes its moves.

use std::collections::BTreeMap;

use croupier_engine::{ContentFault, ContentFiles, Events};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::USER;
use crate::content::{Catalogue, DEFAULT_FORMAT, Lang, tidy};
use crate::present;
use crate::proto::Intent;
use crate::proto::intent::Action;
use crate::rules::{Board, Play};
use crate::script::form::{self, Given};
use crate::script::mover::Mover;
use crate::script::stage::START;
use crate::script::{Failure, given, yaml};
use crate::state::{Player, State, Task};

#[derive(Debug)]
pub struct Lesson {
    pub id: String,
    pub title: Words,
    /// With the lesson's first phase on its agenda.
    pub table: State,
    pub steps: Vec<Step>,
    pub conclusion: Words,
}

#[derive(Debug)]
pub struct Step {
    pub action: Action,
    pub say: Words,
}

/// A text in every language.
pub type Words = BTreeMap<Lang, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    schema: Spanned<u32>,
    lessons: Vec<Spanned<WrittenLesson>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLesson {
    id: String,
    title: Spanned<Words>,
    given: Given,
    steps: Vec<WrittenStep>,
    conclusion: Spanned<Words>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStep {
    say: Spanned<Words>,
    #[serde(rename = "move")]
    play: Spanned<form::Step>,
}

/// The lessons of all sets, in the order of their folders.
pub fn read(catalogue: &Catalogue, files: &ContentFiles) -> Result<Vec<Lesson>, Vec<ContentFault>> {
    let (mut lessons, mut faults) = (Vec::new(), Vec::new());
    let is_tutorial = |path: &str| {
        matches!(path.split('/').collect::<Vec<_>>()[..], ["sets", _, "tutorial.yaml"])
    };
    for (path, text) in files.0.iter().filter(|(path, _)| is_tutorial(path)) {
        let mut report = |Failure { line, cause }| {
            faults.push(ContentFault { file: path.clone(), line: line.try_into().ok(), cause });
        };
        for written in parse(text).map_err(&mut report).unwrap_or_default() {
            lessons.extend(rehearse(catalogue, written).map_err(&mut report));
        }
    }
    if faults.is_empty() { Ok(lessons) } else { Err(faults) }
}

fn parse(text: &str) -> Result<Vec<Spanned<WrittenLesson>>, Failure> {
    let file: File = yaml::parse(&tidy(text))?;
    form::check_schema(&file.schema)?;
    Ok(file.lessons)
}

fn rehearse(catalogue: &Catalogue, written: Spanned<WrittenLesson>) -> Result<Lesson, Failure> {
    let (line, written) = (written.referenced.line(), written.value);
    let (stage, phase) = given::set(catalogue, &written.given, DEFAULT_FORMAT, line)?;
    let mut table = stage.state;
    table.agenda.push(Task::Begin(phase));
    let (mut state, mut events) = (table.clone(), Events::default());
    let mut play = Play { catalogue, state: &mut state, events: &mut events, now: START };
    play.advance();
    let mut steps = Vec::new();
    for WrittenStep { say, play: written } in written.steps {
        let action =
            play_move(&mut play, &written.value).map_err(|cause| Failure::at(&written, cause))?;
        steps.push(Step { action, say: translated(say)? });
    }
    if steps.is_empty() || state.ending.is_some() {
        return Err(Failure {
            line,
            cause: "a lesson needs a step, and must not end the match".into(),
        });
    }
    let (title, conclusion) = (translated(written.title)?, translated(written.conclusion)?);
    Ok(Lesson { id: written.id, title, table, steps, conclusion })
}

fn play_move(play: &mut Play, written: &form::Step) -> Result<Action, String> {
    let board: Board = play.board();
    let prompt_of = |player: Player| Some((player, present::prompt(board, player)?));
    let (player, prompt) =
        prompt_of(USER).or_else(|| prompt_of(USER.opponent())).ok_or("the match is over")?;
    let action = Mover { board, player, prompt: &prompt }.action(written)?;
    let intent = Intent::answering(prompt.id, action.clone());
    play.act(player, &intent).map_err(|refusal| format!("the move is refused: {refusal}"))?;
    Ok(action)
}

fn translated(words: Spanned<Words>) -> Result<Words, Failure> {
    let is_missing = |lang: &Lang| words.value.get(lang).is_none_or(|text| text.trim().is_empty());
    match Lang::ALL.into_iter().find(is_missing) {
        Some(lang) => {
            Err(Failure::at(&words, format!("it has no translation in `{}`", lang.code())))
        }
        None => Ok(words.value),
    }
}
