//! Putting a law in a slot, and what becomes of the bridge of the law that it replaces.

use super::{Edit, Judge, require};
use crate::content::LawId;
use crate::proto::event::Kind;
use crate::proto::{BridgeInherited, DeletionCause, Hint, LawEquipped, UndoObstacle};
use crate::refusal::Refusal;
use crate::state::{Build, Pair, Place};

pub struct Equipping {
    pub after: Build,
    fate: BridgeFate,
}

#[derive(Clone, Copy)]
enum BridgeFate {
    NoBridge,
    Inherited { before: Pair, after: Pair },
    Lost(Pair),
}

impl Equipping {
    pub fn needs_confirm(&self) -> bool {
        matches!(self.fate, BridgeFate::Lost(_))
    }
}

impl Judge<'_> {
    pub fn equipping(self, place: Place, law: LawId) -> Result<Equipping, Refusal> {
        let before = &self.state.build;
        self.require_open(place)?;
        require(self.content[law].core == place.core, Refusal::WrongCore)?;
        self.law_lock(law).map_or(Ok(()), |lock| Err(Refusal::LawLocked(lock)))?;
        require(before[place] != Some(law), Refusal::AlreadyEquipped)?;

        let mut after = before.clone();
        if let Some(from) = before.place_of(law) {
            after[from] = None;
        }
        after[place] = Some(law);
        let Some((replaced, bridge)) = before.bridged_at(place) else {
            return Ok(Equipping { after, fate: BridgeFate::NoBridge });
        };
        after.bridges.remove(&bridge);
        let is_heir = self.content[law].school == self.content[replaced].school
            && before.bridge_of(law).is_none();
        if !is_heir {
            return Ok(Equipping { after, fate: BridgeFate::Lost(bridge) });
        }
        let inherited = Pair::new(place.core, law, bridge.opposite(replaced));
        after.bridges.insert(inherited);
        Ok(Equipping { after, fate: BridgeFate::Inherited { before: bridge, after: inherited } })
    }
}

impl Edit<'_> {
    pub(super) fn equip(&mut self, place: Place, law: LawId, confirm: bool) -> Result<(), Refusal> {
        let Equipping { after, fate } = self.judge().equipping(place, law)?;
        if let (BridgeFate::Lost(bridge), false) = (fate, confirm) {
            return Err(Refusal::ConfirmRequired(bridge.describe(self.content)));
        }
        let before = std::mem::replace(&mut self.state.build, after);
        let equipped = LawEquipped {
            slot: Some(place.into()),
            law: self.id(law),
            replaced: before[place].map(|replaced| self.id(replaced)).unwrap_or_default(),
            from_slot: before.place_of(law).map(Into::into),
        };
        self.events.public(Kind::LawEquipped(equipped));
        match fate {
            BridgeFate::NoBridge => {}
            BridgeFate::Inherited { before, after } => {
                let [before, after] = [before, after].map(|pair| Some(pair.describe(self.content)));
                self.events.public(Kind::BridgeInherited(BridgeInherited { before, after }));
            }
            BridgeFate::Lost(bridge) => self.remove_bridge(bridge, DeletionCause::LawReplaced),
        }
        if let Some(replaced) = before[place] {
            self.spoil_undo(replaced, UndoObstacle::LawReplaced);
        }
        self.finish_hint(Hint::FirstLaw);
        Ok(())
    }
}
