//! The layout of a scenario file.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_saphyr::Spanned;

use super::Failure;
use super::yaml::{self, Cards, Entries};
use crate::proto::AttackResolved;
use crate::state::{Circle, Player};

const SCHEMA: u32 = 1;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    schema: Spanned<u32>,
    scenarios: Vec<Spanned<Scenario>>,
}

/// All that a file of another schema is sure to have.
#[derive(Deserialize)]
struct Header {
    schema: Spanned<u32>,
}

pub fn parse(text: &str) -> Result<Vec<Spanned<Scenario>>, Failure> {
    let File { schema, scenarios } = yaml::parse(text).map_err(|failure| {
        let header = yaml::parse::<Header>(text).ok();
        header.and_then(|it| check_schema(&it.schema).err()).unwrap_or(failure)
    })?;
    check_schema(&schema)?;
    if scenarios.is_empty() {
        return Err(Failure::at(&schema, "the file has no scenarios"));
    }
    Ok(scenarios)
}

pub fn check_schema(schema: &Spanned<u32>) -> Result<(), Failure> {
    match schema.value {
        SCHEMA => Ok(()),
        other => Err(Failure::at(
            schema,
            format!("it has schema {other}, and this build reads schema {SCHEMA}"),
        )),
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    #[serde(default)]
    pub given: Given,
    pub play: Vec<Spanned<Step>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Given {
    pub turn: Option<Spanned<u16>>,
    pub phase: FirstPhase,
    pub only_in_format: Option<Spanned<String>>,
    pub filler: Option<String>,
    pub a: Entries<SideFact>,
    pub b: Entries<SideFact>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstPhase {
    Stand,
    Draw,
    Ride,
    #[default]
    Main,
    Battle,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    Expect(Entries<Fact>),
    Refused {
        #[serde(rename = "move")]
        attempt: Box<Step>,
        because: String,
    },
    Ride(String),
    NoRide,
    Call {
        card: String,
        to: String,
    },
    Swap(String),
    Activate(String),
    BeginBattle,
    Attack {
        with: String,
        target: Option<String>,
        #[serde(default)]
        boost: bool,
    },
    Guard(String),
    Intercept(String),
    EndGuard,
    EndTurn,
    Resolve(String),
    ResolveNothing,
    Use(String),
    Decline(String),
    Choose(Vec<String>),
    ChooseAny,
    Place(String),
    LeaveOnTop,
    PutOnBottom,
    Draw(u32),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    A(Entries<SideFact>),
    B(Entries<SideFact>),
    Turn(u32),
    /// The latest comparison of powers.
    Battle(Comparison),
    Resolved(Vec<String>),
    Winner(Winner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    pub attack: i32,
    pub defence: i32,
    pub hit: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    A,
    B,
    Draw,
}

/// Something about one player. Those up to `DeckSize` can be given as well as expected.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SideFact {
    Vanguard(String),
    FrontLeft(String),
    FrontRight(String),
    BackLeft(String),
    BackCenter(String),
    BackRight(String),
    Rested(Vec<String>),
    Hand(Cards),
    Soul(Cards),
    Drop(Cards),
    Damage(Cards),
    SpentDamage(Cards),
    DeckTop(Vec<String>),
    DeckSize(u8),
    DeckBottom(String),
    Guardians(Cards),
    Power(BTreeMap<String, i32>),
    Critical(BTreeMap<String, i32>),
    Checks(Cards),
    Revealed(Cards),
    Shuffles(usize),
    Asked(String),
    Candidates(Cards),
}

/// What a circle with no unit is said to hold.
pub const EMPTY: &str = "empty";

pub fn circle_name(circle: Circle) -> &'static str {
    match circle {
        Circle::FrontLeft => "front_left",
        Circle::Vanguard => "vanguard",
        Circle::FrontRight => "front_right",
        Circle::BackLeft => "back_left",
        Circle::BackCenter => "back_center",
        Circle::BackRight => "back_right",
    }
}

pub fn circle(name: &str) -> Result<Circle, String> {
    Circle::ALL.into_iter().find(|&circle| circle_name(circle) == name).ok_or_else(|| {
        format!("`{name}` is not one of the circles: {}", Circle::ALL.map(circle_name).join(", "))
    })
}

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::A => "a",
        Player::B => "b",
    }
}

impl From<AttackResolved> for Comparison {
    fn from(it: AttackResolved) -> Self {
        Self { attack: it.attacker_power, defence: it.target_power, hit: it.hit }
    }
}
