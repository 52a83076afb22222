//! From a scenario's `given` to a stage.

use super::form::{EMPTY, FirstPhase, Given, SideFact};
use super::stage::{DECK_SIZE, FILLER, Stage, VANGUARDS};
use super::yaml::{Cards, Entries};
use super::{Failure, names};
use crate::content::Catalogue;
use crate::proto::{Options, Phase};
use crate::rules::Board;
use crate::state::{Card, Circle, Pile, Place, Player, Settings};

/// The board, and the phase to begin with. `line` takes the blame for what the scenario leaves unsaid.
pub fn set(
    catalogue: &Catalogue,
    given: &Given,
    format: &str,
    line: u64,
) -> Result<(Stage, Phase), Failure> {
    let options = Options { format: format.into(), ..Options::default() };
    let settings = Settings::from_options(&options, catalogue).map_err(|it| {
        let line = given.only_in_format.as_ref().map_or(line, |it| it.referenced.line());
        Failure { line, cause: it.message }
    })?;
    let mut stage = Stage::bare(settings);
    if let Some(turn) = &given.turn {
        if turn.value == 0 {
            return Err(Failure::at(turn, "turns count from 1"));
        }
        stage.state.turn = turn.value.into();
    }
    let filler = given.filler.as_deref().unwrap_or(FILLER);
    for (owner, facts) in Player::BOTH.into_iter().zip([&given.a, &given.b]) {
        Dealer { catalogue, stage: &mut stage, owner, filler }.deal(facts, line)?;
    }
    let phase = match given.phase {
        FirstPhase::Stand => Phase::Stand,
        FirstPhase::Draw => Phase::Draw,
        FirstPhase::Ride => Phase::Ride,
        FirstPhase::Main => Phase::Main,
        FirstPhase::Battle => Phase::Battle,
    };
    Ok((stage, phase))
}

/// Lays out one player's cards.
struct Dealer<'a> {
    catalogue: &'a Catalogue,
    stage: &'a mut Stage,
    owner: Player,
    filler: &'a str,
}

impl Dealer<'_> {
    fn deal(&mut self, facts: &Entries<SideFact>, line: u64) -> Result<(), Failure> {
        let by_default =
            |cause| Failure { line, cause: format!("a default card is missing: {cause}") };
        if !facts.0.iter().any(|fact| matches!(fact.value, SideFact::Vanguard(_))) {
            self.put(Place::VANGUARD, VANGUARDS[self.owner as usize]).map_err(by_default)?;
        }
        // These two need the named cards to be in place.
        let mut ordered: Vec<_> = facts.0.iter().collect();
        ordered
            .sort_by_key(|fact| matches!(fact.value, SideFact::Rested(_) | SideFact::DeckSize(_)));
        for fact in ordered {
            self.lay(&fact.value)
                .map_err(|cause| Failure::at(&fact.key, format!("{}: {cause}", fact.key.value)))?;
        }
        if !facts.0.iter().any(|fact| matches!(fact.value, SideFact::DeckSize(_))) {
            let named = self.stage.state.sides[self.owner][Pile::Deck].len();
            self.fill_deck(DECK_SIZE.max(named)).map_err(by_default)?;
        }
        Ok(())
    }

    fn lay(&mut self, fact: &SideFact) -> Result<(), String> {
        match fact {
            SideFact::Vanguard(name) => self.put(Place::VANGUARD, name),
            SideFact::FrontLeft(name) => self.rear_guard(Circle::FrontLeft, name),
            SideFact::FrontRight(name) => self.rear_guard(Circle::FrontRight, name),
            SideFact::BackLeft(name) => self.rear_guard(Circle::BackLeft, name),
            SideFact::BackCenter(name) => self.rear_guard(Circle::BackCenter, name),
            SideFact::BackRight(name) => self.rear_guard(Circle::BackRight, name),
            SideFact::Rested(units) => units.iter().try_for_each(|unit| self.rest(unit)),
            SideFact::Hand(cards) => self.pile(Pile::Hand, cards),
            SideFact::Soul(cards) => self.pile(Pile::Soul, cards),
            SideFact::Drop(cards) => self.pile(Pile::Drop, cards),
            SideFact::Damage(cards) => self.pile(self.stage.state.fresh_damage(), cards),
            SideFact::SpentDamage(cards) => self.pile(self.stage.state.spent_damage(), cards),
            SideFact::DeckTop(names) => {
                names.iter().rev().try_for_each(|name| self.put(Pile::Deck.into(), name))
            }
            SideFact::DeckSize(size) => self.fill_deck((*size).into()),
            _ => Err("this can be expected, but not given".into()),
        }
    }

    fn put(&mut self, place: Place, name: &str) -> Result<(), String> {
        self.stage.put(self.owner, place, names::printing(self.catalogue, name)?);
        Ok(())
    }

    fn rear_guard(&mut self, circle: Circle, name: &str) -> Result<(), String> {
        if name == EMPTY { Ok(()) } else { self.put(circle.into(), name) }
    }

    fn pile(&mut self, pile: Pile, cards: &Cards) -> Result<(), String> {
        match cards {
            Cards::Count(count) => (0..*count).try_for_each(|_| self.put(pile.into(), self.filler)),
            Cards::Named(names) => names.iter().try_for_each(|name| self.put(pile.into(), name)),
        }
    }

    fn rest(&mut self, name: &str) -> Result<(), String> {
        let board = Board { catalogue: self.catalogue, state: &self.stage.state };
        let (circle, card) = names::unit(board, self.owner, name)?;
        self.stage.state.sides[self.owner][circle] = Some(Card { rested: true, ..card });
        Ok(())
    }

    /// Adds fillers under the named cards.
    fn fill_deck(&mut self, size: usize) -> Result<(), String> {
        let named = self.stage.state.sides[self.owner][Pile::Deck].len();
        let missing =
            size.checked_sub(named).ok_or(format!("`deck_top` alone has {named} cards"))?;
        self.pile(Pile::Deck, &Cards::Count(missing))?;
        self.stage.state.sides[self.owner][Pile::Deck].rotate_left(named);
        Ok(())
    }
}
