//! What must be true after every input.

use croupier_engine::Timestamp;

use crate::present;
use crate::proto::intent::Action;
use crate::proto::{
    Accept, Activate, Attack, Call, Choose, Draw, Guard, Intent, Intercept, Pass, Place, Prompt,
    Resolve, Ride, Swap,
};
use crate::rules::{Board, next_deadline};
use crate::state::{CardId, Pile, Player, Question, State};

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

pub fn check(board: Board, now: Timestamp) -> Result<(), String> {
    let state = board.state;
    check_cards(board)?;
    let is_waiting = state.questions.0.iter().any(Option::is_some);
    ensure(
        is_waiting == state.ending.is_none(),
        "a live match, and no other, must prompt someone",
    )?;
    let deadline = next_deadline(state);
    ensure(is_waiting == deadline.is_some(), "a live match, and no other, must have a deadline")?;
    ensure(deadline.is_none_or(|it| it.at >= now), "a deadline is in the past")?;
    for player in Player::BOTH {
        let prompt = present::prompt(board, player);
        let is_running = state.clocks[player].running_since.is_some();
        ensure(is_running == prompt.is_some(), "a clock must run while its player is prompted")?;
        prompt.map_or(Ok(()), |prompt| check_prompt(board, player, &prompt))?;
    }
    Ok(())
}

fn check_cards(Board { catalogue, state }: Board) -> Result<(), String> {
    let format = catalogue.format(&state.settings.format).ok_or("the format is unknown")?;
    for side in &state.sides.0 {
        ensure(
            side.cards().count() == format.deck.size as usize,
            "a side has gained or lost a card",
        )?;
        let is_guarding = !side[Pile::Guardians].is_empty();
        ensure(!is_guarding || state.battle.is_some(), "a guardian has outlived its battle")?;
    }
    let cards = state.sides.0.iter().flat_map(|side| side.cards());
    let mut ids: Vec<_> = cards.map(|card| card.id).filter(|&id| id != CardId::NONE).collect();
    ids.sort_unstable();
    ensure(ids.windows(2).all(|pair| pair[0] != pair[1]), "two cards have the same id")
}

fn check_prompt(board: Board, player: Player, prompt: &Prompt) -> Result<(), String> {
    let default = prompt.default_intent.as_ref();
    ensure(default.is_some_and(|it| prompt.intents.contains(it)), "the default is not listed")?;
    for intent in &prompt.intents {
        let refused = |refusal| format!("{intent:?} is listed, and refused: {refusal}");
        board.judge(player, intent).map_err(refused)?;
    }
    if prompt.choice.as_ref().is_some_and(|choice| choice.abridged) {
        return Ok(());
    }
    for action in conceivable_actions(board.state, player) {
        let intent = Intent::answering(prompt.id, action);
        if board.judge(player, &intent).is_ok() && !prompt.intents.contains(&intent) {
            return Err(format!("{intent:?} is accepted, and not listed"));
        }
    }
    Ok(())
}

/// Every kind of action on every card that it might name, made without regard for the rules.
pub fn conceivable_actions(state: &State, player: Player) -> Vec<Action> {
    let mut actions = vec![Pass {}.into(), Accept {}.into(), Choose::default().into()];
    for circle in 0..=7 {
        actions.extend([Swap { front: circle }.into(), Place { circle }.into()]);
        actions.push(Draw { count: circle as u32 }.into());
    }
    let targets: Vec<_> = state.units(player.opponent()).map(|unit| unit.card.id.0).collect();
    for unit in state.units(player) {
        for (&target_id, boost) in targets.iter().flat_map(|id| [(id, false), (id, true)]) {
            actions.push(Attack { attacker_id: unit.card.id.0, target_id, boost }.into());
        }
    }
    let is_choosing = matches!(state.questions[player], Some(Question::Cards(_)));
    let own = state.sides[player].cards().map(|card| card.id.0).filter(|&id| id != 0);
    for card_id in own.chain(targets) {
        actions.extend([Ride { card_id }.into(), Guard { card_id }.into()]);
        actions.push(Intercept { card_id }.into());
        actions.extend(is_choosing.then(|| Choose { card_ids: vec![card_id] }.into()));
        actions.extend((1..=6).map(|circle| Action::from(Call { card_id, circle })));
        for ability in 1..=3 {
            actions.extend([
                Activate { card_id, ability }.into(),
                Resolve { card_id, ability }.into(),
            ]);
        }
    }
    actions
}
