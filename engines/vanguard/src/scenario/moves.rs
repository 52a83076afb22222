//! From a scenario's moves to intents.

use super::form::{self, Step, player_name};
use super::names;
use super::table::{Table, kind_name};
use crate::coverage;
use crate::proto::intent::Action;
use crate::proto::{
    Accept, Activate, Attack, Call, Choose, Draw, Guard, Intercept, Pass, Place, Prompt,
    PromptKind, Resolve, Ride, Swap,
};
use crate::rules::Board;
use crate::state::{self, CardId, Located, Pile, Player};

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

struct Mover<'a> {
    board: Board<'a>,
    player: Player,
    prompt: &'a Prompt,
}

impl Mover<'_> {
    fn action(&self, step: &Step) -> Result<Action, String> {
        let circle = |name| form::circle(name).map(state::Circle::to_wire);
        Ok(match step {
            Step::Ride(card) => Ride { card_id: self.in_hand(card)? }.into(),
            Step::Call { card, to } => {
                Call { card_id: self.in_hand(card)?, circle: circle(to)? }.into()
            }
            Step::Swap(front) => Swap { front: circle(front)? }.into(),
            Step::Activate(ability) => self.activate(ability)?,
            Step::Attack { with, target, boost } => {
                let target =
                    target.as_deref().unwrap_or(form::circle_name(state::Circle::Vanguard));
                let attacker_id = self.unit(self.player, with)?;
                let target_id = self.unit(self.player.opponent(), target)?;
                Attack { attacker_id, target_id, boost: *boost }.into()
            }
            Step::Guard(card) => Guard { card_id: self.in_hand(card)? }.into(),
            Step::Intercept(unit) => Intercept { card_id: self.unit(self.player, unit)? }.into(),
            Step::Resolve(ability) => self.resolve(ability)?,
            Step::Use(_) | Step::PutOnBottom => Accept {}.into(),
            Step::Choose(names) => self.choose(names)?,
            Step::ChooseAny => self.choose_any()?,
            Step::Place(to) => Place { circle: circle(to)? }.into(),
            Step::Draw(count) => Draw { count: *count }.into(),
            Step::NoRide
            | Step::BeginBattle
            | Step::EndGuard
            | Step::EndTurn
            | Step::ResolveNothing
            | Step::Decline(_)
            | Step::LeaveOnTop => Pass {}.into(),
            Step::Expect(_) | Step::Refused { .. } => {
                return Err("only a move can be refused".into());
            }
        })
    }

    fn is_named(&self, it: &Located, name_id: &str) -> bool {
        self.board.design(it.card).name_id == name_id
    }

    fn unit(&self, owner: Player, name: &str) -> Result<u32, String> {
        names::unit(self.board, owner, name).map(|(_, card)| card.id.0)
    }

    fn in_hand(&self, name_id: &str) -> Result<u32, String> {
        names::printing(self.board.catalogue, name_id)?;
        let found =
            self.board.state.pile(self.player, Pile::Hand).find(|it| self.is_named(it, name_id));
        found
            .map(|it| it.card.id.0)
            .ok_or(format!("{} has no {name_id} in hand", player_name(self.player)))
    }

    /// Of several copies, the first that can play the ability.
    fn activate(&self, text: &str) -> Result<Action, String> {
        let (name_id, ability) = names::ability(self.board.catalogue, text)?;
        let copies =
            self.board.state.active_cards(self.player).filter(|it| self.is_named(it, name_id));
        let actions = copies.map(|it| Action::from(Activate { card_id: it.card.id.0, ability }));
        let is_listed = |action: &Action| {
            self.prompt.intents.iter().any(|it| it.action.as_ref() == Some(action))
        };
        let best = actions.min_by_key(|action| !is_listed(action));
        best.ok_or(format!(
            "{} has no {name_id} on the field, in hand or in the drop zone",
            player_name(self.player)
        ))
    }

    fn resolve(&self, text: &str) -> Result<Action, String> {
        let (name_id, ability) = names::ability(self.board.catalogue, text)?;
        let mut waiting = self.board.state.waiting.iter().filter(|it| {
            self.board.design(it.source).name_id == name_id
                && self.board.catalogue.script(it.script).number == ability
        });
        let found = waiting.clone().find(|it| it.player == self.player).or_else(|| waiting.next());
        let card_id = found.ok_or(format!("{text} is not waiting"))?.source.id.0;
        Ok(Resolve { card_id, ability }.into())
    }

    fn choose_any(&self) -> Result<Action, String> {
        let choice = self.prompt.choice.as_ref().ok_or("there is nothing to choose")?;
        let picks = choice.candidates.iter().take(choice.max as usize);
        Ok(Choose { card_ids: picks.map(|card| card.id).collect() }.into())
    }

    fn choose(&self, wanted: &[String]) -> Result<Action, String> {
        let mut card_ids = Vec::new();
        for name in wanted {
            card_ids.push(self.pick(name, &card_ids)?);
        }
        Ok(Choose { card_ids }.into())
    }

    /// A candidate if there is one. Otherwise any card that fits, for the engine to refuse.
    fn pick(&self, name: &str, taken: &[u32]) -> Result<u32, String> {
        let (state, circle) = (self.board.state, form::circle(name).ok());
        if circle.is_none() {
            names::printing(self.board.catalogue, name)?;
        }
        let fits = |it: &Located| {
            let is_meant =
                circle.map_or(self.is_named(it, name), |circle| it.place == circle.into());
            is_meant && !taken.contains(&it.card.id.0)
        };
        let offered = self.prompt.choice.iter().flat_map(|choice| &choice.candidates);
        let offered: Vec<_> =
            offered.filter_map(|card| state.find(CardId(card.id))).filter(fits).collect();
        if offered.iter().filter(|it| matches!(it.place, state::Place::Field(_))).count() > 1 {
            return Err(format!("several units are {name}: name the circle instead"));
        }
        let cards_of = |owner| {
            state
                .units(owner)
                .chain(Pile::ALL.into_iter().flat_map(move |pile| state.pile(owner, pile)))
        };
        let mut all = offered.into_iter().chain(Player::BOTH.into_iter().flat_map(cards_of));
        all.find(fits).map(|it| it.card.id.0).ok_or(format!("there is no {name} left to choose"))
    }
}
