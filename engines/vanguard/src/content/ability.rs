//! The vocabulary that abilities are written in. "You" is the player whose card it is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    /// Applies for as long as its card is in place and its conditions hold.
    Cont(Continuous),
    /// Played in your main phase: pay, test the conditions, carry out the steps.
    Act(Script),
    /// Waits for the check timing after its event: test the conditions, ask, pay, carry out the steps.
    Auto(Script),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Continuous {
    #[serde(rename = "in")]
    pub zones: Vec<Zone>,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    pub gets: Vec<Modifier>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    #[serde(skip)]
    pub id: ScriptId,
    /// Of the printed ability that this is, or is part of, counted from 1.
    #[serde(skip)]
    pub number: u32,
    /// Where the card must be. Left out when the event says so itself.
    #[serde(default, rename = "in")]
    pub zones: Vec<Zone>,
    pub when: Option<When>,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    #[serde(default)]
    pub optional: bool,
    #[serde(default, rename = "pay")]
    pub costs: Vec<Cost>,
    #[serde(rename = "then")]
    pub steps: Vec<Step>,
}

/// An index into the catalogue's scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptId(pub(super) u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    Vanguard,
    RearGuard,
    Guardian,
    Hand,
    Drop,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    /// This card arrives on one of these circles from off the field.
    Placed(Vec<Zone>),
    RiddenBy(Filter),
    Attacks,
    Boosts(Filter),
    BoostedBy(Filter),
    Hits,
    HitsRearGuard,
    /// The filter is on the attacker.
    BoostedAttackHits(Filter),
    DriveCheckReveals(Filter),
    DroppedFrom(Zone),
    YourMainPhaseBegins,
    OpponentRearGuardDroppedInYourMainPhase,
    CloseStepBegins,
    EndPhaseBegins,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    YourTurn,
    YourVanguard(Filter),
    InYourSoul(Filter),
    HandAtLeast(usize),
    HandLargerThanOpponents,
    HandSmallerThanOpponents,
    /// None of your other vanguard and rear-guards matches.
    NoOtherUnit(Filter),
    OpponentUnitsAllRested,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Cost {
    CounterBlast(u8),
    SoulBlast(u8),
    Discard {
        count: u8,
        #[serde(default)]
        only: Filter,
    },
    /// One of your rear-guards with this name id.
    RearGuardToSoul(String),
    /// One card of your soul with this name id.
    SoulToDrop(String),
    RestSelf,
    RetireSelf,
    RevealSelf,
    SelfToSoul,
    SelfToDeckTop,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    /// Sets what later steps mean by `chosen`.
    Choose(Selection),
    Give {
        to: Who,
        gets: Vec<Modifier>,
        until: Until,
    },
    Retire(Who),
    Discard(Who),
    Stand(Who),
    Call(Who),
    Ride(Who),
    Reveal(Who),
    ToHand(Who),
    ToSoul(Who),
    ToDeck(Who),
    /// Makes damage able to pay for a Counter Blast again.
    CounterCharge(Who),
    Shuffle,
    Draw(u8),
    DrawUpTo(u8),
    SoulCharge(u8),
    DeckTopToDrop(u8),
    /// Look at the top card, and leave it there or put it on the bottom.
    LookAtTop,
    /// A delayed ability, which triggers once.
    Later(Box<Script>),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    /// Its owner chooses from a hand; you choose from anything else.
    pub from: Group,
    #[serde(default)]
    pub only: Filter,
    #[serde(default = "one")]
    pub count: u8,
    /// Fewer than `count` will do. A search of the deck may always find nothing.
    #[serde(default)]
    pub up_to: bool,
}

fn one() -> u8 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    #[serde(rename = "self")]
    This,
    Chosen,
    /// The attacker of the battle under way.
    Attacker,
    All(Group),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    YourUnits,
    YourRearGuards,
    YourAttackedUnit,
    YourHand,
    YourDamage,
    YourDeck,
    OpponentRearGuards,
    OpponentHand,
}

/// A card matches if it meets every field that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub clan: Option<String>,
    pub grade: Option<u8>,
    pub grade_min: Option<u8>,
    pub grade_max: Option<u8>,
    /// Any of these name ids.
    pub named: Vec<String>,
    pub vanguard: bool,
    /// Not the card that has the ability.
    pub other: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Modifier {
    Power(i32),
    PowerForEach {
        amount: i32,
        of: Group,
        #[serde(default)]
        only: Filter,
    },
    Critical(i32),
    Status(Status),
    /// An automatic ability.
    Ability(Box<Script>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Restraint,
    LosesRestraint,
    LosesTwinDrive,
    CannotBeBoosted,
    CannotBeHit,
    /// In the stand phase. A trigger or an ability still stands the unit.
    CannotStand,
    /// May also attack the back-row unit of the facing column.
    AttacksBackRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    EndOfBattle,
    EndOfTurn,
    /// Through the next stand phase of the unit's owner.
    NextStandPhase,
}
