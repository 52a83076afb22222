//! Which automatic abilities an event sets waiting.

use super::{Board, Play};
use crate::content::{Ability, Script, When, Zone};
use crate::state::{Change, Invocation, Located, Pile, Player};

/// An event, from the point of view of the card that is told of it.
#[derive(Clone, Copy)]
pub(super) enum Happening {
    Placed,
    RiddenBy(Located),
    Attacks,
    Boosts(Located),
    BoostedBy(Located),
    Hits { rear_guard: bool },
    BoostedAttackHits(Located),
    DriveCheckReveals(Located),
    DroppedFrom(Zone),
    YourMainPhaseBegins,
    OpponentRearGuardDroppedInYourMainPhase,
    CloseStepBegins,
    EndPhaseBegins,
}

impl Happening {
    /// For the events that are told to every card, and so need no filter.
    fn is(self, when: &When) -> bool {
        matches!(
            (when, self),
            (When::YourMainPhaseBegins, Self::YourMainPhaseBegins)
                | (When::CloseStepBegins, Self::CloseStepBegins)
                | (When::EndPhaseBegins, Self::EndPhaseBegins)
                | (
                    When::OpponentRearGuardDroppedInYourMainPhase,
                    Self::OpponentRearGuardDroppedInYourMainPhase
                )
        )
    }
}

impl<'a> Board<'a> {
    fn autos(self, of: Located) -> impl Iterator<Item = &'a Script> {
        let printed = self.design(of.card).abilities.iter().filter_map(|ability| match ability {
            Ability::Auto(script) => Some(script),
            _ => None,
        });
        let granted = self.state.effects.iter().filter_map(move |effect| match effect.change {
            Change::Ability(id) if effect.unit == of.card.id => Some(self.catalogue.script(id)),
            _ => None,
        });
        printed.chain(granted)
    }

    fn triggers(self, script: &Script, listener: Located, happening: Happening) -> bool {
        let Some(when) = &script.when else { return false };
        if !script.zones.is_empty() && !listener.place.is_in(&script.zones) {
            return false;
        }
        match (when, happening) {
            (When::Placed(zones), Happening::Placed) => listener.place.is_in(zones),
            (When::Attacks, Happening::Attacks) | (When::Hits, Happening::Hits { .. }) => true,
            (When::HitsRearGuard, Happening::Hits { rear_guard }) => rear_guard,
            (When::DroppedFrom(wanted), Happening::DroppedFrom(zone)) => *wanted == zone,
            (When::RiddenBy(filter), Happening::RiddenBy(other))
            | (When::Boosts(filter), Happening::Boosts(other))
            | (When::BoostedBy(filter), Happening::BoostedBy(other))
            | (When::BoostedAttackHits(filter), Happening::BoostedAttackHits(other))
            | (When::DriveCheckReveals(filter), Happening::DriveCheckReveals(other)) => {
                self.matches(filter, other, Some(listener.card.id))
            }
            _ => happening.is(when),
        }
    }

    fn triggered(
        self,
        listener: Located,
        happening: Happening,
    ) -> impl Iterator<Item = Invocation> {
        let Located { owner: player, card: source, .. } = listener;
        self.autos(listener)
            .filter(move |script| self.triggers(script, listener, happening))
            .map(move |script| Invocation { player, source, script: script.id })
    }
}

impl Play<'_> {
    pub(super) fn tell(&mut self, listener: Located, happening: Happening) {
        let triggered: Vec<_> = self.board().triggered(listener, happening).collect();
        self.state.waiting.extend(triggered);
    }

    /// Tells all of a player's cards, and their delayed abilities.
    pub(super) fn tell_all(&mut self, player: Player, happening: Happening) {
        let (board, catalogue) = (self.board(), self.catalogue);
        let listeners = self.state.active_cards(player);
        let triggered: Vec<_> = listeners.flat_map(|it| board.triggered(it, happening)).collect();
        self.state.waiting.extend(triggered);

        let is_due = |delayed: &mut Invocation| {
            let when = catalogue.script(delayed.script).when.as_ref();
            delayed.player == player && when.is_some_and(|when| happening.is(when))
        };
        self.state.waiting.extend(self.state.delayed.extract_if(.., is_due));

        let has_hand = !self.state.sides[player][Pile::Hand].is_empty();
        if has_hand && catalogue.heard_in_hand().iter().any(|when| happening.is(when)) {
            self.state.hand_in_doubt[player] = true;
        }
    }

    pub(super) fn tell_both(&mut self, happening: Happening) {
        for player in self.state.in_turn_order() {
            self.tell_all(player, happening);
        }
    }
}
