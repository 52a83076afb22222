//! Moving and turning cards, and telling each viewer as much of it as they may know.

use super::Play;
use super::triggering::Happening;
use crate::content::Zone;
use crate::proto::{CardMoved, CardRevealed, DeckShuffled, Phase, UnitTurned};
use crate::state::{Card, CardId, Circle, Located, Pile, Place, Player, SeenBy};
use crate::wire;

impl Play<'_> {
    /// Moves a card to a pile. Like every move, it does nothing if the card has gone since it was named.
    /// A vanguard leaves its circle only by being ridden.
    pub(super) fn send(&mut self, id: CardId, to: Pile) {
        let Some(from) = self.state.find(id) else { return };
        if from.place != to.into() && from.place != Place::VANGUARD {
            self.relocate(from, to.into());
        }
    }

    pub(super) fn send_all(&mut self, ids: &[CardId], to: Pile) {
        for &id in ids {
            self.send(id, to);
        }
    }

    pub(super) fn take_from_top(&mut self, player: Player, count: usize, to: Pile) {
        for _ in 0..count {
            if let Some(card) = self.state.sides[player][Pile::Deck].pop() {
                self.put(player, card, Pile::Deck.into(), to.into());
            }
        }
    }

    pub(super) fn ride(&mut self, id: CardId) {
        let Some(from) = self.state.find(id).filter(|from| !from.place.is_circle()) else { return };
        let ridden = self.state.at(from.owner, Circle::Vanguard);
        let ridden = ridden.map(|old| self.relocate(old, Pile::Soul.into()));
        let rider = self.relocate(from, Place::VANGUARD);
        if let Some(ridden) = ridden {
            self.tell(ridden, Happening::RiddenBy(rider));
        }
    }

    pub(super) fn call(&mut self, id: CardId, circle: Circle) {
        let Some(from) = self.state.find(id).filter(|from| !from.place.is_circle()) else { return };
        if let Some(occupant) = self.state.at(from.owner, circle) {
            self.relocate(occupant, Pile::Drop.into());
        }
        self.relocate(from, circle.into());
    }

    pub(super) fn swap(&mut self, player: Player, front: Circle, back: Circle) {
        let side = &mut self.state.sides[player];
        let moves = [(side[front].take(), front, back), (side[back].take(), back, front)];
        for (card, from, to) in moves {
            if let Some(card) = card {
                self.put(player, card, from.into(), to.into());
            }
        }
    }

    /// Moves a card, and triggers what its move triggers.
    fn relocate(&mut self, from: Located, to: Place) -> Located {
        let Located { owner, place, card } = from;
        match place {
            Place::Field(circle) => self.state.sides[owner][circle] = None,
            Place::Pile(pile) => self.state.sides[owner][pile].retain(|it| it.id != card.id),
        }
        let arrived = self.put(owner, card, place, to);
        if to.is_circle() && !place.is_circle() {
            self.tell(arrived, Happening::Placed);
        }
        if let (Some(zone), Place::Pile(Pile::Drop)) = (place.zone(), to) {
            self.tell(arrived, Happening::DroppedFrom(zone));
            let in_opponents_main_phase =
                self.state.phase == Phase::Main && self.state.turn_player != owner;
            if zone == Zone::RearGuard && in_opponents_main_phase {
                self.tell_all(owner.opponent(), Happening::OpponentRearGuardDroppedInYourMainPhase);
            }
        }
        arrived
    }

    /// Puts down a card that has been picked up. Unless it goes from circle to circle, it is a new card.
    pub(super) fn put(&mut self, owner: Player, old: Card, from: Place, to: Place) -> Located {
        let mut card = old;
        if !(from.is_circle() && to.is_circle()) {
            self.state.effects.retain(|effect| effect.unit != old.id);
            card.rested = false;
            card.id = match to {
                Place::Pile(Pile::Deck) => CardId::NONE,
                _ if to.seen_by() == SeenBy::Owner => self.state.ids.private(owner),
                _ => self.state.ids.public(),
            };
        }
        match to {
            Place::Field(circle) => self.state.sides[owner][circle] = Some(card),
            Place::Pile(pile) => self.state.sides[owner][pile].push(card),
        }
        let arrived = Located { owner, place: to, card };
        self.report_move(Located { owner, place: from, card: old }, arrived);
        arrived
    }

    fn report_move(&mut self, from: Located, to: Located) {
        let ((from_zone, from_circle), (to_zone, to_circle)) =
            (from.place.to_wire(), to.place.to_wire());
        let told = |is_owner: bool| {
            let sees = |place: Place| match place.seen_by() {
                SeenBy::Everyone => true,
                SeenBy::Owner => is_owner,
                SeenBy::Nobody => false,
            };
            CardMoved {
                seat: to.owner.number(),
                from_zone,
                from_circle,
                from_id: if sees(from.place) { from.card.id.0 } else { 0 },
                to_zone,
                to_circle,
                card: sees(to.place).then(|| wire::card(self.catalogue, to.card)),
            }
        };
        let (for_owner, for_others) = (told(true), told(false));
        if for_owner == for_others {
            self.events.public(for_others);
        } else {
            self.events.secret(to.owner.seat(), for_owner, for_others);
        }
    }

    pub(super) fn set_rested(&mut self, id: CardId, rested: bool) {
        if let Some(Located { owner, place: Place::Field(circle), card }) = self.state.unit(id)
            && card.rested != rested
        {
            self.state.sides[owner][circle] = Some(Card { rested, ..card });
            self.events.public(UnitTurned { card_id: id.0, rested });
        }
    }

    pub(super) fn reveal(&mut self, id: CardId) {
        let Some(found) = self.state.find(id) else { return };
        if found.place != Pile::FaceDownDamage.into() {
            let printing = self.catalogue.printing(found.card.printing).number;
            self.events.public(CardRevealed { seat: found.owner.number(), printing });
        }
    }

    pub(super) fn shuffle(&mut self, player: Player) {
        let path = [player.number().into(), self.state.shuffles[player].into()];
        self.state.shuffles[player] += 1;
        let deck = &mut self.state.sides[player][Pile::Deck];
        for card in deck.iter_mut() {
            card.id = CardId::NONE;
        }
        self.state.seed.dice("shuffle", &path).shuffle(deck);
        self.events.public(DeckShuffled { seat: player.number() });
    }
}
