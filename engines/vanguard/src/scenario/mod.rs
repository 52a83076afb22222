//! Scenario files: given a board, these choices, expect this. `docs/scenarios.md` is their manual.

mod expect;
mod moves;
mod table;
mod trace;

use std::collections::BTreeSet;

use croupier_engine::{ContentFault, ContentFiles};
use serde::Serialize;
use serde_saphyr::Spanned;

use crate::content::tidy;
pub use crate::script::Failure;
use crate::script::form::{self, Scenario, Step};
use crate::script::given;
use crate::{Vanguard, coverage};
use table::Table;

#[derive(Debug, Default, Serialize)]
pub struct ScenarioResult {
    pub file: String,
    pub line: u64,
    /// Empty if the file could not be read as scenarios.
    pub name: String,
    pub failure: Option<Failure>,
    /// The abilities that resolved or applied, such as `blaster_blade#2`.
    pub exercised: Vec<String>,
    /// The chain of resolution, a line for each step, event and prompt.
    pub trace: Vec<String>,
}

/// Plays every scenario of a file. One that cannot be read gives a single failed result.
pub fn run(game: &Vanguard, file: &str, text: &str) -> Vec<ScenarioResult> {
    let text = tidy(text);
    let lines: Vec<_> = text.lines().collect();
    let result = |line| ScenarioResult { file: file.into(), line, ..ScenarioResult::default() };
    let scenarios = match form::parse(&text) {
        Ok(scenarios) => scenarios,
        Err(failure) => return vec![ScenarioResult { failure: Some(failure), ..result(1) }],
    };
    let run_one = |scenario: &Spanned<Scenario>| {
        let mut result = result(scenario.referenced.line());
        result.name.clone_from(&scenario.value.name);
        result.failure = play_in_each_format(game, scenario, &lines, &mut result).err();
        result
    };
    scenarios.iter().map(run_one).collect()
}

/// The trace is that of the first format, or of the one that fails.
fn play_in_each_format(
    game: &Vanguard,
    scenario: &Spanned<Scenario>,
    lines: &[&str],
    result: &mut ScenarioResult,
) -> Result<(), Failure> {
    let given = &scenario.value.given;
    let formats: Vec<_> = match &given.only_in_format {
        Some(format) => vec![&format.value],
        None => game.catalogue.formats().map(|format| &format.id).collect(),
    };
    for (index, format) in formats.into_iter().enumerate() {
        let (stage, phase) = given::set(&game.catalogue, given, format, result.line)?;
        let mut table = Table::begin(game, stage, phase);
        let mut verdict = play(&mut table, scenario, lines);
        if index == 0 || verdict.is_err() {
            result.exercised = table.coverage.counts(&game.catalogue).into_keys().collect();
            result.trace = table.trace.lines;
        }
        if let (1.., Err(failure)) = (index, &mut verdict) {
            failure.cause += &format!(" (in the format {format})");
        }
        verdict?;
    }
    Ok(())
}

/// Whether a file of a content folder holds scenarios.
fn is_scenario_file(path: &str) -> bool {
    path.split('/').rev().skip(1).any(|folder| folder == "scenarios")
}

/// Plays the content's scenario files. Returns their failures, and the abilities that no passing
/// scenario put to work.
pub fn unexercised(game: &Vanguard, content: &ContentFiles) -> (Vec<ContentFault>, Vec<String>) {
    let (mut faults, mut exercised) = (Vec::new(), BTreeSet::new());
    let files = content.0.iter().filter(|(path, _)| is_scenario_file(path));
    for result in files.flat_map(|(path, text)| run(game, path, text)) {
        match result.failure {
            Some(Failure { line, cause }) => {
                faults.push(ContentFault { file: result.file, line: line.try_into().ok(), cause });
            }
            None => exercised.extend(result.exercised),
        }
    }
    let abilities = coverage::all_labels(&game.catalogue);
    (faults, abilities.filter(|ability| !exercised.contains(ability)).collect())
}

fn play(table: &mut Table, scenario: &Spanned<Scenario>, lines: &[&str]) -> Result<(), Failure> {
    let steps = &scenario.value.play;
    let expects =
        |step: &&Spanned<Step>| matches!(step.value, Step::Expect(_) | Step::Refused { .. });
    let Some(last) = steps.iter().find(expects).and(steps.last()) else {
        return Err(Failure::at(
            scenario,
            "the scenario expects nothing: add `expect` or `refused`",
        ));
    };
    let mut is_prompt_expected = false;
    for step in steps {
        let line = step.referenced.line();
        table.trace.step(line, lines.get((line as usize).saturating_sub(1)).unwrap_or(&""));
        let blame = |cause| Failure { line, cause };
        match &step.value {
            Step::Expect(facts) if facts.0.is_empty() => {
                return Err(blame(expect::EXPECTS_NOTHING.into()));
            }
            Step::Expect(facts) => {
                expect::check(table, facts)?;
                is_prompt_expected |= expect::names_the_prompt(facts);
            }
            Step::Refused { attempt, because } => {
                moves::refuse(table, attempt, because).map_err(blame)?
            }
            other => {
                moves::play(table, other).map_err(blame)?;
                is_prompt_expected = false;
            }
        }
    }
    match table.prompt() {
        Some((player, prompt)) if moves::is_question(&prompt) && !is_prompt_expected => {
            let asked = table.describe(player, &prompt);
            Err(Failure::at(
                last,
                format!("unexpected prompt: {asked}, and no step is left to answer"),
            ))
        }
        _ => Ok(()),
    }
}
