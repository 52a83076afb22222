//! What is still to happen, kept as data so that a match can stop at any prompt and be stored there.

use serde::{Deserialize, Serialize};

use super::{Card, CardId, Player};
use crate::content::ScriptId;
use crate::proto::{BattleStep, Phase, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    DealHands,
    RevealVanguards,
    BeginTurn,
    Begin(Phase),
    EndTurn,
    CheckTiming,
    OfferRide,
    OfferMain,
    OfferAttack,
    OfferGuard,
    BattleStep(BattleStep),
    Check(Check),
    /// What the checked card does besides giving power.
    TriggerEffect(Player),
    TriggerPower(Player),
    FinishCheck(Check),
    Aftermath {
        hit: bool,
    },
    EndBattle,
    /// The cost with this index, of the ability being resolved.
    Pay(u8),
    /// The step with this index, of the ability being resolved.
    Step(u8),
    /// Asks where the ability being resolved calls this card.
    OfferCircle(CardId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Check {
    Drive,
    Damage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Ride,
    Main,
    Attack,
    Guard,
    AbilityOrder,
    OptionalAbility,
    Cards(Choice),
    Circle(CardId),
    TopCard,
    DrawCount {
        max: u8,
    },
    /// The tutorial waits before its next lesson.
    LessonDone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub purpose: Purpose,
    /// The first `min` of them are the default.
    pub candidates: Vec<CardId>,
    pub min: usize,
    pub max: usize,
}

/// An ability of one card, on its way to being resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invocation {
    pub player: Player,
    /// As it was when the ability triggered or was played.
    pub source: Card,
    pub script: ScriptId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resolution {
    pub invocation: Invocation,
    /// The index of the cost being paid.
    pub paying: u8,
    pub chosen: Vec<CardId>,
}
