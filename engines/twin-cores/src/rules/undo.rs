//! The one offer to restore a deleted bridge.

use std::time::Duration;

use super::{Edit, Judge};
use crate::content::LawId;
use crate::proto::event::Kind;
use crate::proto::{UndoObstacle, UndoOffer};
use crate::refusal::Refusal;
use crate::state::{Pair, Undo};

const OFFER_LASTS: Duration = Duration::from_secs(6);

impl Judge<'_> {
    pub fn undo_offer(self) -> Option<UndoOffer> {
        self.state.undo.map(|undo| UndoOffer {
            token: undo.token,
            bridge: Some(undo.pair.describe(self.content)),
            deadline_ms: undo.deadline.millis(),
            obstacle: self.obstacle(undo).unwrap_or_default().into(),
        })
    }

    fn obstacle(self, Undo { pair, spoiled, .. }: Undo) -> Option<UndoObstacle> {
        let is_bridged = |law| self.state.build.bridge_of(law).is_some();
        match spoiled {
            Some(_) => spoiled,
            None if is_bridged(pair.real) || is_bridged(pair.fantasy) => {
                Some(UndoObstacle::LawBridged)
            }
            None if !self.has_spare_bridge() => Some(UndoObstacle::BridgeLimit),
            None => None,
        }
    }
}

impl Edit<'_> {
    pub(super) fn offer_undo(&mut self, pair: Pair) {
        let token = self.state.last_undo_token.wrapping_add(1);
        self.state.last_undo_token = token;
        self.state.undo =
            Some(Undo { token, pair, deadline: self.now + OFFER_LASTS, spoiled: None });
        self.announce_undo();
    }

    pub(super) fn undo_delete(&mut self, token: u32) -> Result<(), Refusal> {
        let undo = self.state.undo.filter(|undo| undo.token == token).ok_or(Refusal::NoUndo)?;
        if let Some(obstacle) = self.judge().obstacle(undo) {
            return Err(Refusal::UndoInvalid(obstacle));
        }
        self.state.undo = None;
        self.state.build.bridges.insert(undo.pair);
        self.events.public(Kind::BridgeRestored(undo.pair.describe(self.content)));
        Ok(())
    }

    pub(super) fn spoil_undo(&mut self, law: LawId, cause: UndoObstacle) {
        if let Some(undo) = self.state.undo.as_mut().filter(|undo| undo.pair.has(law)) {
            undo.spoiled.get_or_insert(cause);
        }
    }

    pub fn expire_undo(&mut self) {
        if let Some(undo) = self.state.undo.take() {
            self.tell_owner(Kind::UndoExpired(undo.token));
        }
    }

    /// Gives back the time in which no server could have taken the undo.
    pub fn extend_undo(&mut self, outage: Duration) {
        if let Some(undo) = &mut self.state.undo {
            undo.deadline += outage;
        }
        self.announce_undo();
    }

    fn announce_undo(&mut self) {
        if let Some(offer) = self.judge().undo_offer() {
            self.tell_owner(Kind::UndoOffered(offer));
        }
    }
}
