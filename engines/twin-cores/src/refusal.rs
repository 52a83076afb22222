use croupier_engine::Rejection;

use crate::proto::refusal_details::Details;
use crate::proto::{Bridge, Condition, RefusalDetails, Trial, UndoObstacle};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoAction,
    Forbidden,
    StaleRevision,
    FeatureLocked(Condition),
    UnknownSlot,
    UnknownLaw,
    UnknownHint,
    SlotLocked(Condition),
    WrongCore,
    LawLocked(Condition),
    AlreadyEquipped,
    ConfirmRequired(Bridge),
    SourceEmpty,
    SourceBridged,
    SameCore,
    TargetEmpty,
    TargetBridged,
    BridgeLimit,
    NoBridge,
    SameTarget,
    NoUndo,
    UndoInvalid(UndoObstacle),
    MaxLevel,
    TrialFailed(Trial),
    BadLevel,
}

impl Refusal {
    pub fn code(&self) -> &'static str {
        self.explain().0
    }

    fn explain(&self) -> (&'static str, &'static str) {
        match self {
            Self::NoAction => ("NO_ACTION", "the intent has no action that this server knows"),
            Self::Forbidden => ("FORBIDDEN", "that is not for this sender to do"),
            Self::StaleRevision => ("STALE_REVISION", "the cores have changed since that revision"),
            Self::FeatureLocked(_) => ("FEATURE_LOCKED", "the cores are not open yet"),
            Self::UnknownSlot => ("UNKNOWN_SLOT", "a slot has a core, and a number from 1 to 5"),
            Self::UnknownLaw => ("UNKNOWN_LAW", "the catalogue has no such law"),
            Self::UnknownHint => ("UNKNOWN_HINT", "there is no such hint"),
            Self::SlotLocked(_) => ("SLOT_LOCKED", "that slot is not open yet"),
            Self::WrongCore => ("WRONG_CORE", "that law belongs to the other core"),
            Self::LawLocked(_) => ("LAW_LOCKED", "that law is not available"),
            Self::AlreadyEquipped => ("ALREADY_EQUIPPED", "that law is in that slot already"),
            Self::ConfirmRequired(_) => {
                ("CONFIRM_REQUIRED", "this would remove a bridge, so it needs `confirm`")
            }
            Self::SourceEmpty => ("SOURCE_EMPTY", "a bridge cannot begin at an empty slot"),
            Self::SourceBridged => {
                ("SOURCE_BRIDGED", "that law has a bridge already; move it instead")
            }
            Self::SameCore => ("SAME_CORE", "a bridge joins laws of different cores"),
            Self::TargetEmpty => ("TARGET_EMPTY", "a bridge cannot end at an empty slot"),
            Self::TargetBridged => ("TARGET_BRIDGED", "the target has a bridge already"),
            Self::BridgeLimit => ("BRIDGE_LIMIT", "every bridge is in use"),
            Self::NoBridge => ("NO_BRIDGE", "the anchor has no bridge"),
            Self::SameTarget => ("SAME_TARGET", "the bridge ends there already"),
            Self::NoUndo => ("NO_UNDO", "that offer is unknown, used or expired"),
            Self::UndoInvalid(_) => ("UNDO_INVALID", "the bridge cannot be restored"),
            Self::MaxLevel => ("MAX_LEVEL", "there is no higher level"),
            Self::TrialFailed(_) => ("TRIAL_FAILED", "a stat is below the trial's mark"),
            Self::BadLevel => ("BAD_LEVEL", "a level can neither fall nor pass the top one"),
        }
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        let (reason, message) = refusal.explain();
        let rejection = Self::new(reason, message);
        let details = match refusal {
            Refusal::FeatureLocked(condition)
            | Refusal::SlotLocked(condition)
            | Refusal::LawLocked(condition) => Details::Condition(condition),
            Refusal::ConfirmRequired(bridge) => Details::Bridge(bridge),
            Refusal::UndoInvalid(obstacle) => Details::Obstacle(obstacle.into()),
            Refusal::TrialFailed(trial) => Details::Trial(trial),
            _ => return rejection,
        };
        rejection.with_details(&RefusalDetails { details: Some(details) })
    }
}
