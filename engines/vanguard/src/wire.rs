//! How the values of the state and the catalogue are written in messages.

use crate::content::{Catalogue, DamageFace, PrintingId, Skill, Status, Trigger, Until};
use crate::proto::{self, ModifierSource};
use crate::state::{Battle, Card, Change, Circle, Ending, Invocation, Pile, Place, Player};

macro_rules! same_variants {
    ($name:ident: $($variant:ident),*) => {
        impl From<$name> for proto::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),*
                }
            }
        }
    };
}

same_variants!(Circle: FrontLeft, Vanguard, FrontRight, BackLeft, BackCenter, BackRight);
same_variants!(DamageFace: Official, Concealed);
same_variants!(Skill: Boost, Intercept, TwinDrive);
same_variants!(Trigger: Critical, Draw, Stand, Heal);
same_variants!(
    Status: Restraint, LosesRestraint, LosesTwinDrive, CannotBeBoosted, CannotBeHit, CannotStand, AttacksBackRow
);

impl Circle {
    pub fn to_wire(self) -> i32 {
        proto::Circle::from(self).into()
    }

    pub fn from_wire(number: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|circle| circle.to_wire() == number)
    }
}

impl Place {
    /// The zone and the circle.
    pub fn to_wire(self) -> (i32, i32) {
        let zone = match self {
            Self::Field(circle) => return (proto::Zone::Field.into(), circle.to_wire()),
            Self::Pile(Pile::Deck) => proto::Zone::Deck,
            Self::Pile(Pile::Hand) => proto::Zone::Hand,
            Self::Pile(Pile::Guardians) => proto::Zone::Guardian,
            Self::Pile(Pile::Trigger) => proto::Zone::Trigger,
            Self::Pile(Pile::FaceUpDamage) => proto::Zone::FaceUpDamage,
            Self::Pile(Pile::FaceDownDamage) => proto::Zone::FaceDownDamage,
            Self::Pile(Pile::Soul) => proto::Zone::Soul,
            Self::Pile(Pile::Drop) => proto::Zone::Drop,
            Self::Pile(Pile::FirstVanguard) => proto::Zone::FirstVanguard,
        };
        (zone.into(), proto::Circle::Unspecified.into())
    }
}

impl From<Until> for ModifierSource {
    fn from(until: Until) -> Self {
        match until {
            Until::EndOfBattle => Self::UntilEndOfBattle,
            Until::EndOfTurn => Self::UntilEndOfTurn,
            Until::NextStandPhase => Self::UntilNextStandPhase,
        }
    }
}

impl From<Battle> for proto::Battle {
    fn from(battle: Battle) -> Self {
        Self {
            step: battle.step.into(),
            attacker_id: battle.attacker.0,
            target_id: battle.target.0,
            booster_id: battle.booster.map_or(0, |id| id.0),
        }
    }
}

impl From<Ending> for proto::Ending {
    fn from(ending: Ending) -> Self {
        Self { reason: ending.reason.into(), winner_seat: ending.winner.map(Player::number) }
    }
}

pub fn card(catalogue: &Catalogue, card: Card) -> proto::Card {
    proto::Card { id: card.id.0, printing: catalogue.printing(card.printing).number }
}

pub fn stats(catalogue: &Catalogue, card: Card) -> proto::CardStats {
    let design = catalogue.design(card.printing);
    proto::CardStats {
        id: card.id.0,
        printing: catalogue.printing(card.printing).number,
        grade: design.grade.into(),
        power: design.power,
        shield: design.shield,
        skill: proto::Skill::from(design.skill).into(),
        trigger: design.trigger.map(proto::Trigger::from).unwrap_or_default().into(),
    }
}

pub fn ability(catalogue: &Catalogue, invocation: Invocation) -> proto::AbilityRef {
    let proto::Card { id: card_id, printing } = card(catalogue, invocation.source);
    proto::AbilityRef { card_id, printing, ability: catalogue.script(invocation.script).number }
}

pub fn modifier(
    catalogue: &Catalogue,
    change: Change,
    source: ModifierSource,
    cause: PrintingId,
) -> proto::Modifier {
    let printing = catalogue.printing(cause).number;
    let mut modifier = proto::Modifier { source: source.into(), printing, ..Default::default() };
    match change {
        Change::Power(amount) => modifier.power = amount,
        Change::Critical(amount) => modifier.critical = amount,
        Change::Status(status) => modifier.set_status(status.into()),
        Change::Ability(_) => modifier.set_status(proto::Status::GrantedAbility),
    }
    modifier
}
