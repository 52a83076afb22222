//! Plays a scenario's moves, each only at the prompt that it is for.

use super::table::{Table, kind_name};
use crate::coverage;
use crate::proto::{Prompt, PromptKind};
use crate::script::form::Step;
use crate::script::mover::Mover;
use crate::script::names;
use crate::state::Player;

const MATCH_OVER: &str = "unused choice: the match is over";
/// The prompts at which the turn player does as they like.
const PHASES: [PromptKind; 3] = [PromptKind::Ride, PromptKind::Main, PromptKind::Attack];

/// Whether the prompt is in the middle of an ability or a trigger.
pub fn is_question(prompt: &Prompt) -> bool {
    !PHASES.contains(&prompt.kind()) && prompt.kind() != PromptKind::Guard
}

pub fn play(table: &mut Table, step: &Step) -> Result<(), String> {
    let turn = table.board().state.turn;
    loop {
        let (player, prompt) = table.prompt().ok_or(MATCH_OVER)?;
        check_fit(table, player, &prompt, step)?;
        let action = Mover { board: table.board(), player, prompt: &prompt }.action(step)?;
        let asked = table.describe(player, &prompt);
        table
            .submit(player, &prompt, action)
            .map_err(|it| format!("refused with {it}, when {asked}"))?;
        let is_in_a_phase = table.prompt().is_some_and(|(_, next)| PHASES.contains(&next.kind()));
        if !(matches!(step, Step::EndTurn) && is_in_a_phase && table.board().state.turn == turn) {
            return Ok(());
        }
    }
}

/// The move goes to the engine whatever the prompt, so that the refusal is the engine's own.
pub fn refuse(table: &mut Table, step: &Step, reason: &str) -> Result<(), String> {
    let (player, prompt) = table.prompt().ok_or(MATCH_OVER)?;
    let action = Mover { board: table.board(), player, prompt: &prompt }.action(step)?;
    match table.submit(player, &prompt, action) {
        Ok(()) => Err(format!("expected a refusal with {reason}, and the move was accepted")),
        Err(rejection) if rejection.reason.eq_ignore_ascii_case(reason) => {
            table.trace.refusal(&rejection);
            Ok(())
        }
        Err(rejection) => Err(format!("expected a refusal with {reason}, found {rejection}")),
    }
}

/// Many moves are the same intent, so the engine alone would let one answer another's prompt.
fn check_fit(table: &Table, player: Player, prompt: &Prompt, step: &Step) -> Result<(), String> {
    let catalogue = table.board().catalogue;
    let answered = match step {
        Step::Ride(_) | Step::NoRide => PromptKind::Ride,
        Step::Call { .. } | Step::Swap(_) | Step::Activate(_) | Step::BeginBattle => {
            PromptKind::Main
        }
        Step::EndTurn if PHASES.contains(&prompt.kind()) => prompt.kind(),
        Step::Attack { .. } | Step::EndTurn => PromptKind::Attack,
        Step::Guard(_) | Step::Intercept(_) | Step::EndGuard => PromptKind::Guard,
        Step::Resolve(_) | Step::ResolveNothing => PromptKind::AbilityOrder,
        Step::Use(_) | Step::Decline(_) => PromptKind::OptionalAbility,
        Step::Choose(_) | Step::ChooseAny => PromptKind::ChooseCards,
        Step::Place(_) => PromptKind::ChooseCircle,
        Step::LeaveOnTop | Step::PutOnBottom => PromptKind::TopCard,
        Step::Draw(_) => PromptKind::DrawCount,
        Step::Expect(_) | Step::Refused { .. } => return Ok(()),
    };
    let asked = table.describe(player, prompt);
    if answered != prompt.kind() {
        let is_unused = !is_question(prompt) && !PHASES.contains(&answered);
        let fault = if is_unused { "unused choice" } else { "unexpected prompt" };
        return Err(format!("{fault}: {asked}, and this step answers `{}`", kind_name(answered)));
    }
    if let Step::Use(ability) | Step::Decline(ability) = step {
        let (name_id, number) = names::ability(catalogue, ability)?;
        let asking = prompt.ability.map(|it| coverage::label_of(catalogue, it));
        if asking != Some(coverage::label(name_id, number)) {
            return Err(format!("unexpected prompt: {asked}, and this step answers {ability}"));
        }
    }
    Ok(())
}
