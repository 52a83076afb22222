//! Holding the table to what a scenario expects of it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::table::{Table, kind_name};
use crate::coverage;
use crate::proto::event::Kind;
use crate::proto::{Prompt, Zone};
use crate::rules::Board;
use crate::script::form::{Comparison, EMPTY, Fact, SideFact, Winner, circle_name, player_name};
use crate::script::yaml::{Cards, Entries};
use crate::script::{Failure, names};
use crate::state::{Circle, Located, Pile, Player};

pub const EXPECTS_NOTHING: &str = "this expects nothing";

type Verdict = Result<(), String>;

pub fn check(table: &Table, facts: &Entries<Fact>) -> Result<(), Failure> {
    for fact in &facts.0 {
        let verdict = match &fact.value {
            Fact::A(side) | Fact::B(side) if side.0.is_empty() => Err(EXPECTS_NOTHING.into()),
            Fact::A(side) => Ok(Side { table, owner: Player::A }.check_all(side)?),
            Fact::B(side) => Ok(Side { table, owner: Player::B }.check_all(side)?),
            Fact::Turn(turn) => same(turn, &table.board().state.turn),
            Fact::Battle(expected) => comparison(table).and_then(|found| same(expected, &found)),
            Fact::Resolved(expected) => check_resolved(table, expected),
            Fact::Winner(expected) => check_winner(table, *expected),
        };
        verdict.map_err(|cause| Failure::at(&fact.key, format!("{}: {cause}", fact.key.value)))?;
    }
    Ok(())
}

/// Whether the facts own up to the open prompt.
pub fn names_the_prompt(facts: &Entries<Fact>) -> bool {
    facts.0.iter().any(|fact| match &fact.value {
        Fact::A(side) | Fact::B(side) => {
            side.0.iter().any(|it| matches!(it.value, SideFact::Asked(_) | SideFact::Candidates(_)))
        }
        _ => false,
    })
}

fn same<T: PartialEq + Display + ?Sized>(expected: &T, found: &T) -> Verdict {
    if expected == found { Ok(()) } else { Err(format!("expected {expected}, found {found}")) }
}

fn list(names: &[impl AsRef<str>]) -> String {
    format!("[{}]", names.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", "))
}

fn same_in_any_order(mut expected: Vec<&str>, mut found: Vec<&str>) -> Verdict {
    expected.sort_unstable();
    found.sort_unstable();
    same(&list(&expected), &list(&found))
}

impl Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let outcome = if self.hit { "a hit" } else { "no hit" };
        write!(f, "{outcome} at {} against {}", self.attack, self.defence)
    }
}

fn comparison(table: &Table) -> Result<Comparison, String> {
    let latest = table.events.iter().rev().find_map(|event| match event {
        Kind::AttackResolved(it) => Some(Comparison::from(*it)),
        _ => None,
    });
    latest.ok_or("no powers have been compared yet".into())
}

fn check_resolved(table: &Table, expected: &[String]) -> Verdict {
    let catalogue = table.board().catalogue;
    let label = |text| {
        names::ability(catalogue, text).map(|(name_id, number)| coverage::label(name_id, number))
    };
    let expected = expected.iter().map(String::as_str).map(label).collect::<Result<Vec<_>, _>>()?;
    let mut found = Vec::new();
    for event in &table.events {
        match event {
            Kind::AbilityPlayed(it) => {
                found.extend(it.ability.map(|it| coverage::label_of(catalogue, it)))
            }
            Kind::AbilityWasted(_) => drop(found.pop()),
            _ => {}
        }
    }
    same(&list(&expected), &list(&found))
}

fn check_winner(table: &Table, expected: Winner) -> Verdict {
    let ending = table.board().state.ending.ok_or("the match is not over")?;
    let expected = match expected {
        Winner::A => Some(Player::A),
        Winner::B => Some(Player::B),
        Winner::Draw => None,
    };
    same(expected.map_or("draw", player_name), ending.winner.map_or("draw", player_name))
}

struct Side<'a> {
    table: &'a Table<'a>,
    owner: Player,
}

impl<'a> Side<'a> {
    fn check_all(&self, facts: &Entries<SideFact>) -> Result<(), Failure> {
        facts.0.iter().try_for_each(|fact| {
            let path = format!("{}.{}", player_name(self.owner), fact.key.value);
            self.check(&fact.value)
                .map_err(|cause| Failure::at(&fact.key, format!("{path}: {cause}")))
        })
    }

    fn check(&self, fact: &SideFact) -> Verdict {
        let state = self.table.board().state;
        match fact {
            SideFact::Vanguard(name) => self.holds(Circle::Vanguard, name),
            SideFact::FrontLeft(name) => self.holds(Circle::FrontLeft, name),
            SideFact::FrontRight(name) => self.holds(Circle::FrontRight, name),
            SideFact::BackLeft(name) => self.holds(Circle::BackLeft, name),
            SideFact::BackCenter(name) => self.holds(Circle::BackCenter, name),
            SideFact::BackRight(name) => self.holds(Circle::BackRight, name),
            SideFact::Rested(units) => self.rested(units),
            SideFact::Hand(cards) => self.cards(cards, self.pile(Pile::Hand)),
            SideFact::Soul(cards) => self.cards(cards, self.pile(Pile::Soul)),
            SideFact::Drop(cards) => self.cards(cards, self.pile(Pile::Drop)),
            SideFact::Damage(cards) => self.cards(cards, self.pile(state.fresh_damage())),
            SideFact::SpentDamage(cards) => self.cards(cards, self.pile(state.spent_damage())),
            SideFact::Guardians(cards) => self.cards(cards, self.pile(Pile::Guardians)),
            SideFact::DeckSize(size) => same(&usize::from(*size), &self.pile(Pile::Deck).len()),
            SideFact::DeckTop(names) if names.is_empty() => Err(EXPECTS_NOTHING.into()),
            SideFact::DeckTop(names) => {
                let top: Vec<_> =
                    self.pile(Pile::Deck).into_iter().rev().take(names.len()).collect();
                same(&list(names), &list(&top))
            }
            SideFact::DeckBottom(name) => {
                same(&**name, self.pile(Pile::Deck).first().unwrap_or(&EMPTY))
            }
            SideFact::Power(units) => self.values(units, |board, unit| board.power(unit)),
            SideFact::Critical(units) => self.values(units, |board, unit| board.critical(unit)),
            SideFact::Checks(cards) => self.cards(cards, self.checks()),
            SideFact::Revealed(cards) => self.cards(cards, self.revealed()),
            SideFact::Shuffles(count) => same(count, &self.shuffles()),
            SideFact::Asked(kind) => same(kind, &kind_name(self.prompt()?.kind())),
            SideFact::Candidates(cards) => {
                let prompt = self.prompt()?;
                prompt.choice.as_ref().ok_or(self.table.describe(self.owner, &prompt))?;
                self.cards(cards, self.table.candidates(&prompt))
            }
        }
    }

    fn name(&self, it: Located) -> &'a str {
        &self.table.board().design(it.card).name_id
    }

    fn pile(&self, pile: Pile) -> Vec<&'a str> {
        self.table.board().state.pile(self.owner, pile).map(|it| self.name(it)).collect()
    }

    fn holds(&self, circle: Circle, expected: &str) -> Verdict {
        same(
            expected,
            self.table.board().state.at(self.owner, circle).map_or(EMPTY, |it| self.name(it)),
        )
    }

    fn cards(&self, expected: &Cards, found: Vec<&str>) -> Verdict {
        match expected {
            Cards::Count(count) => {
                same(count, &found.len()).map_err(|cause| format!("{cause}: {}", list(&found)))
            }
            Cards::Named(names) => {
                same_in_any_order(names.iter().map(String::as_str).collect(), found)
            }
        }
    }

    fn rested(&self, expected: &[String]) -> Verdict {
        let board = self.table.board();
        let circle_of =
            |name: &String| names::unit(board, self.owner, name).map(|(at, _)| circle_name(at));
        let rested = board.state.sides[self.owner].units().filter(|(_, card)| card.rested);
        let found = rested.map(|(circle, _)| circle_name(circle)).collect();
        same_in_any_order(expected.iter().map(circle_of).collect::<Result<_, _>>()?, found)
    }

    fn values(
        &self,
        expected: &BTreeMap<String, i32>,
        value: fn(Board, Located) -> i32,
    ) -> Verdict {
        if expected.is_empty() {
            return Err(EXPECTS_NOTHING.into());
        }
        let (board, owner) = (self.table.board(), self.owner);
        expected.iter().try_for_each(|(name, expected)| {
            let (circle, card) = names::unit(board, owner, name)?;
            let found = value(board, Located { owner, place: circle.into(), card });
            same(expected, &found).map_err(|cause| format!("{name}: {cause}"))
        })
    }

    fn prompt(&self) -> Result<Prompt, String> {
        match self.table.prompt() {
            Some((player, prompt)) if player == self.owner => Ok(prompt),
            Some((player, prompt)) => Err(self.table.describe(player, &prompt)),
            None => Err("the match is over".into()),
        }
    }

    fn shown(&self, printing: impl Fn(&Kind) -> Option<u32>) -> Vec<&'a str> {
        let printings = self.table.events.iter().filter_map(printing);
        printings.map(|number| names::of_printing(self.table.board().catalogue, number)).collect()
    }

    fn checks(&self) -> Vec<&'a str> {
        self.shown(|event| match event {
            Kind::CardMoved(it)
                if it.seat == self.owner.number() && it.to_zone() == Zone::Trigger =>
            {
                it.card.map(|card| card.printing)
            }
            _ => None,
        })
    }

    fn revealed(&self) -> Vec<&'a str> {
        self.shown(|event| match event {
            Kind::CardRevealed(it) if it.seat == self.owner.number() => Some(it.printing),
            _ => None,
        })
    }

    fn shuffles(&self) -> usize {
        let is_own = |event: &&Kind| matches!(event, Kind::DeckShuffled(it) if it.seat == self.owner.number());
        self.table.events.iter().filter(is_own).count()
    }
}
