//! Looking at a table.

use croupier_engine::{Game, Viewer};

use super::Table;
use crate::content::Design;
use crate::proto::event::Kind;
use crate::proto::{self, AttackResolved, EndReason, Prompt, PromptKind, Unit, View};
use crate::state::{Card, Circle, Pile, Player};

pub fn answers_to(design: &Design, name: &str) -> bool {
    design.name_id.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('_'))
}

impl Table {
    pub fn is_named(&self, printing: u32, name: &str) -> bool {
        let catalogue = &self.game.catalogue;
        catalogue.with_number(printing).is_some_and(|it| answers_to(catalogue.design(it), name))
    }

    fn is(&self, card: Card, name: &str) -> bool {
        answers_to(self.game.catalogue.design(card.printing), name)
    }

    /// Looks on the field first.
    #[track_caller]
    pub fn id(&self, owner: Player, name: &str) -> u32 {
        let card = self.state.sides[owner].cards().find(|&&card| self.is(card, name));
        card.unwrap_or_else(|| panic!("{owner:?} has no {name}")).id.0
    }

    #[track_caller]
    pub fn in_pile(&self, owner: Player, pile: Pile, name: &str) -> u32 {
        let card = self.state.sides[owner][pile].iter().find(|&&card| self.is(card, name));
        card.unwrap_or_else(|| panic!("{owner:?} has no {name} in {pile:?}")).id.0
    }

    /// The last word of the card's name id.
    fn short_name(&self, card: Card) -> &'static str {
        self.game.catalogue.design(card.printing).name_id.rsplit('_').next().unwrap()
    }

    /// In the order that they arrived.
    pub fn names(&self, owner: Player, pile: Pile) -> Vec<&'static str> {
        self.state.sides[owner][pile].iter().map(|&card| self.short_name(card)).collect()
    }

    pub fn on(&self, owner: Player, circle: Circle) -> Option<&'static str> {
        self.state.sides[owner][circle].map(|card| self.short_name(card))
    }

    pub fn count(&self, owner: Player, pile: Pile) -> usize {
        self.state.sides[owner][pile].len()
    }

    pub fn view(&self, player: Player) -> View {
        self.game.view(&self.state, Viewer::Seat(player.seat()))
    }

    /// As a spectator sees it.
    pub fn side(&self, owner: Player) -> proto::Side {
        self.game.view(&self.state, Viewer::Spectator).sides.remove(owner.seat().index())
    }

    #[track_caller]
    pub fn unit(&self, owner: Player, name: &str) -> Unit {
        let mut units = self.side(owner).units.into_iter();
        let unit = units.find(|unit| self.is_named(unit.card.unwrap().printing, name));
        unit.unwrap_or_else(|| panic!("{owner:?} has no unit {name}"))
    }

    #[track_caller]
    pub fn power(&self, owner: Player, name: &str) -> i32 {
        self.unit(owner, name).power
    }

    #[track_caller]
    pub fn prompted(&self) -> Player {
        let player = Player::BOTH.into_iter().find(|&it| self.state.questions[it].is_some());
        player.expect("nobody is prompted")
    }

    #[track_caller]
    pub fn prompt(&self, player: Player) -> Prompt {
        let prompt = self.game.prompt(&self.state, Viewer::Seat(player.seat()));
        prompt.unwrap_or_else(|| panic!("{player:?} is not prompted"))
    }

    #[track_caller]
    pub fn asked(&self) -> (Player, PromptKind) {
        (self.prompted(), self.prompt(self.prompted()).kind())
    }

    pub fn events(&self, viewer: Viewer) -> Vec<Kind> {
        let seen = self.log.iter().flat_map(|events| events.seen_by(viewer));
        seen.filter_map(|event| event.kind.clone()).collect()
    }

    pub fn count_events(&self, counts: impl Fn(&Kind) -> bool) -> usize {
        self.events(Viewer::Spectator).iter().filter(|event| counts(event)).count()
    }

    pub fn shuffles(&self) -> usize {
        self.count_events(|event| matches!(event, Kind::DeckShuffled(_)))
    }

    pub fn abilities_played(&self) -> usize {
        self.count_events(|event| matches!(event, Kind::AbilityPlayed(_)))
    }

    pub fn checks(&self, player: Player) -> usize {
        self.count_events(|event| {
            matches!(event, Kind::CardMoved(it) if it.seat == player.number() && it.to_zone() == proto::Zone::Trigger)
        })
    }

    /// The attacker's power, the target's power and whether it hit, in the latest comparison.
    #[track_caller]
    pub fn comparison(&self) -> (i32, i32, bool) {
        let latest =
            self.events(Viewer::Spectator).into_iter().rev().find_map(|event| match event {
                Kind::AttackResolved(resolved) => Some(resolved),
                _ => None,
            });
        let AttackResolved { attacker_power, target_power, hit } =
            latest.expect("no comparison yet");
        (attacker_power, target_power, hit)
    }

    pub fn ending(&self) -> Option<(EndReason, Option<Player>)> {
        self.state.ending.map(|ending| (ending.reason, ending.winner))
    }
}
