//! The chain of resolution, in a scenario's own words.

use std::collections::BTreeMap;

use croupier_engine::Rejection;

use crate::content::Catalogue;
use crate::coverage;
use crate::proto::event::Kind;
use crate::proto::{Battle, BattleStep, CardMoved, Circle, Modifier, Zone};
use crate::rules::Board;
use crate::script::form::{Comparison, player_name};
use crate::script::names::{self, word};
use crate::state::{CardId, Player};

#[derive(Default)]
pub struct Trace {
    pub lines: Vec<String>,
    /// The name id behind every card id so far.
    names: BTreeMap<u32, String>,
}

impl Trace {
    pub fn new(board: Board) -> Self {
        let mut trace = Self::default();
        trace.learn(board);
        trace
    }

    pub fn learn(&mut self, board: Board) {
        let cards = board.state.sides.0.iter().flat_map(|side| side.cards());
        for &card in cards.filter(|card| card.id != CardId::NONE) {
            self.names.entry(card.id.0).or_insert_with(|| board.design(card).name_id.clone());
        }
    }

    pub fn step(&mut self, line: u64, source: &str) {
        self.lines.push(format!("line {line}: {}", source.trim().trim_start_matches("- ")));
    }

    pub fn prompt(&mut self, description: &str) {
        self.lines.push(format!("  ? {description}"));
    }

    pub fn refusal(&mut self, rejection: &Rejection) {
        self.lines.push(format!("    refused with {rejection}"));
    }

    pub fn event(&mut self, catalogue: &Catalogue, event: &Kind) {
        if let Kind::CardMoved(CardMoved { card: Some(card), .. }) = event {
            self.names.insert(card.id, names::of_printing(catalogue, card.printing).into());
        }
        self.lines.extend(self.tell(catalogue, event).map(|line| format!("    {line}")));
    }

    fn name(&self, id: u32) -> &str {
        self.names.get(&id).map_or("a card", String::as_str)
    }

    fn tell(&self, catalogue: &Catalogue, event: &Kind) -> Option<String> {
        Some(match event {
            Kind::PhaseBegan(it) => {
                format!("turn {}, {} phase", it.turn, word(it.phase().as_str_name(), "PHASE_"))
            }
            Kind::CardMoved(it) => {
                let name = self.name(it.card.map_or(it.from_id, |card| card.id));
                let (from, to) =
                    (place(it.from_zone(), it.from_circle()), place(it.to_zone(), it.to_circle()));
                format!("{} moves {name} from {from} to {to}", seat(it.seat))
            }
            Kind::CardRevealed(it) => {
                format!("{} reveals {}", seat(it.seat), names::of_printing(catalogue, it.printing))
            }
            Kind::DeckShuffled(it) => format!("{} shuffles", seat(it.seat)),
            Kind::UnitTurned(it) => {
                format!("{} {}", self.name(it.card_id), if it.rested { "rests" } else { "stands" })
            }
            Kind::UnitModified(it) => {
                format!("{} gets {}", self.name(it.card_id), modifier(&it.modifier?))
            }
            Kind::AbilityPlayed(it) => {
                format!("{} plays {}", seat(it.seat), coverage::label_of(catalogue, it.ability?))
            }
            Kind::AbilityWasted(_) => "its condition does not hold".into(),
            Kind::TopCardSeen(it) if it.moved_to_bottom => {
                format!("{} puts the top card on the bottom", seat(it.seat))
            }
            Kind::TopCardSeen(it) => format!("{} leaves the top card", seat(it.seat)),
            Kind::BattleAdvanced(it) => self.battle(it),
            Kind::TriggerActivated(it) => {
                format!(
                    "{} has a {} trigger",
                    seat(it.seat),
                    word(it.trigger().as_str_name(), "TRIGGER_")
                )
            }
            Kind::AttackResolved(it) => Comparison::from(*it).to_string(),
            Kind::BattleEnded(_) => "the battle ends".into(),
            Kind::MatchEnded(it) => {
                format!(
                    "the match ends by {}, and {} wins",
                    it.reason().code(),
                    it.winner_seat.map_or("nobody", seat)
                )
            }
            _ => return None,
        })
    }

    fn battle(&self, battle: &Battle) -> String {
        let (attacker, target) = (self.name(battle.attacker_id), self.name(battle.target_id));
        match (battle.step(), battle.booster_id) {
            (BattleStep::Attack, 0) => format!("{attacker} attacks {target}"),
            (BattleStep::Attack, booster) => {
                format!("{attacker} attacks {target}, boosted by {}", self.name(booster))
            }
            (step, _) => format!("{} step", word(step.as_str_name(), "BATTLE_STEP_")),
        }
    }
}

fn seat(number: u32) -> &'static str {
    player_name(Player::BOTH[number as usize])
}

fn place(zone: Zone, circle: Circle) -> String {
    match zone {
        Zone::Field => word(circle.as_str_name(), "CIRCLE_"),
        _ => word(zone.as_str_name(), "ZONE_"),
    }
}

fn modifier(modifier: &Modifier) -> String {
    let change = match (modifier.power, modifier.critical) {
        (0, 0) => word(modifier.status().as_str_name(), "STATUS_"),
        (0, critical) => format!("{critical:+} critical"),
        (power, _) => format!("{power:+} power"),
    };
    format!(
        "{change} {}",
        word(modifier.source().as_str_name(), "MODIFIER_SOURCE_").replace('_', " ")
    )
}
