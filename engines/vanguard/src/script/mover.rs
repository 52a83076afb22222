//! From a written move to the action that answers a prompt.

use super::form::{self, Step, player_name};
use super::names;
use crate::proto::intent::Action;
use crate::proto::{
    Accept, Activate, Attack, Call, Choose, Draw, Guard, Intercept, Pass, Place, Prompt, Resolve,
    Ride, Swap,
};
use crate::rules::Board;
use crate::state::{self, CardId, Located, Pile, Player};

pub struct Mover<'a> {
    pub board: Board<'a>,
    pub player: Player,
    pub prompt: &'a Prompt,
}

impl Mover<'_> {
    pub fn action(&self, step: &Step) -> Result<Action, String> {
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
