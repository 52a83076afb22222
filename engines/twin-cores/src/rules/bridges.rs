//! Creating, moving and deleting a bridge.

use super::{Edit, Judge, require};
use crate::content::LawId;
use crate::proto::event::Kind;
use crate::proto::{BridgeDeleted, BridgeMoved, DeletionCause, Hint};
use crate::refusal::Refusal;
use crate::state::{Pair, Place};

struct Move {
    anchor: LawId,
    old: Pair,
    new: Pair,
}

impl Judge<'_> {
    pub fn bridge_limit(self) -> usize {
        self.content.levels[self.state.level].bridges
    }

    pub(super) fn has_spare_bridge(self) -> bool {
        self.state.build.bridges.len() < self.bridge_limit()
    }

    /// A swipe from a bridged law moves its bridge, and one from any other law creates a bridge.
    pub fn swipe(self, from: Place, to: Place) -> Result<(), Refusal> {
        match self.state.build.bridged_at(from) {
            Some(_) => self.moving(from, to).map(drop),
            None => self.creating(from, to).map(drop),
        }
    }

    fn creating(self, from: Place, to: Place) -> Result<Pair, Refusal> {
        let build = &self.state.build;
        self.require_open(from)?;
        self.require_open(to)?;
        let source = build[from].ok_or(Refusal::SourceEmpty)?;
        require(build.bridge_of(source).is_none(), Refusal::SourceBridged)?;
        let target = self.opposite_law(from, to)?;
        require(build.bridge_of(target).is_none(), Refusal::TargetBridged)?;
        require(self.has_spare_bridge(), Refusal::BridgeLimit)?;
        Ok(Pair::new(from.core, source, target))
    }

    fn moving(self, from: Place, to: Place) -> Result<Move, Refusal> {
        let build = &self.state.build;
        self.require_open(from)?;
        self.require_open(to)?;
        let (anchor, old) = build.bridged_at(from).ok_or(Refusal::NoBridge)?;
        let target = self.opposite_law(from, to)?;
        require(!old.has(target), Refusal::SameTarget)?;
        require(build.bridge_of(target).is_none(), Refusal::TargetBridged)?;
        Ok(Move { anchor, old, new: Pair::new(from.core, anchor, target) })
    }

    fn opposite_law(self, from: Place, to: Place) -> Result<LawId, Refusal> {
        require(from.core != to.core, Refusal::SameCore)?;
        self.state.build[to].ok_or(Refusal::TargetEmpty)
    }
}

impl Edit<'_> {
    pub(super) fn create_bridge(&mut self, from: Place, to: Place) -> Result<(), Refusal> {
        let pair = self.judge().creating(from, to)?;
        self.state.build.bridges.insert(pair);
        self.state.has_ever_bridged = true;
        self.events.public(Kind::BridgeCreated(pair.describe(self.content)));
        self.finish_hint(Hint::Create);
        Ok(())
    }

    pub(super) fn move_bridge(&mut self, from: Place, to: Place) -> Result<(), Refusal> {
        let Move { anchor, old, new } = self.judge().moving(from, to)?;
        self.state.build.bridges.remove(&old);
        self.state.build.bridges.insert(new);
        let [anchor, old_end, new_end] =
            [anchor, old.opposite(anchor), new.opposite(anchor)].map(|law| self.id(law));
        self.events.public(Kind::BridgeMoved(BridgeMoved { anchor, old_end, new_end }));
        self.finish_hint(Hint::MoveDelete);
        Ok(())
    }

    pub(super) fn delete_bridge(&mut self, anchor: Place) -> Result<(), Refusal> {
        let (_, pair) = self.state.build.bridged_at(anchor).ok_or(Refusal::NoBridge)?;
        self.remove_bridge(pair, DeletionCause::Owner);
        self.offer_undo(pair);
        self.finish_hint(Hint::MoveDelete);
        Ok(())
    }

    pub(super) fn remove_bridge(&mut self, pair: Pair, cause: DeletionCause) {
        self.state.build.bridges.remove(&pair);
        let deleted =
            BridgeDeleted { bridge: Some(pair.describe(self.content)), cause: cause.into() };
        self.events.public(Kind::BridgeDeleted(deleted));
    }
}
