//! A [`Judge`] says what an intent would come to, for the rules and the view alike. An [`Edit`] then does it.

mod bridges;
mod equip;
mod progress;
mod undo;

use croupier_engine::{Audience, Events, Seat, Timestamp, Viewer};

use crate::content::{Content, LawId};
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{self, Condition, Event, Intent, StatsChanged};
use crate::refusal::Refusal;
use crate::sheet::Stats;
use crate::state::{Place, State};

pub const OWNER: Seat = Seat(0);

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub content: &'a Content,
    pub state: &'a State,
}

/// Each method makes all its checks before its first change.
pub struct Edit<'a> {
    pub content: &'a Content,
    pub state: &'a mut State,
    pub now: Timestamp,
    pub events: &'a mut Events<Event>,
}

impl Judge<'_> {
    pub fn feature_lock(self) -> Option<Condition> {
        self.level_lock(self.content.level_opening_slot(0))
    }

    pub fn slot_lock(self, place: Place) -> Option<Condition> {
        self.level_lock(self.content.level_opening_slot(place.index))
    }

    pub fn law_lock(self, law: LawId) -> Option<Condition> {
        let withdrawn = || Condition { key: "available".into(), current: 0, required: 1 };
        let blocked = self.state.blocked.contains(&law).then(withdrawn);
        blocked.or_else(|| self.level_lock(self.content.level_opening_law(law)))
    }

    fn level_lock(self, required: usize) -> Option<Condition> {
        let (current, required) = (self.state.level as u32, required as u32);
        (current < required).then(|| Condition { key: "level".into(), current, required })
    }

    fn require_open(self, place: Place) -> Result<(), Refusal> {
        self.slot_lock(place).map_or(Ok(()), |lock| Err(Refusal::SlotLocked(lock)))
    }

    fn admit(self, sender: Viewer, intent: &Intent) -> Result<&Action, Refusal> {
        let action = intent.action.as_ref().ok_or(Refusal::NoAction)?;
        let is_operators = matches!(action, Action::SetLevel(_) | Action::SetBlocked(_));
        require(
            sender == if is_operators { Viewer::Operator } else { Viewer::Seat(OWNER) },
            Refusal::Forbidden,
        )?;
        let is_current =
            intent.expected_revision.is_none_or(|expected| expected == self.state.revision);
        require(is_current, Refusal::StaleRevision)?;
        match self.feature_lock() {
            Some(lock) if !is_operators && !matches!(action, Action::AttemptTrial(_)) => {
                Err(Refusal::FeatureLocked(lock))
            }
            _ => Ok(action),
        }
    }
}

impl Edit<'_> {
    pub fn apply(&mut self, sender: Viewer, intent: &Intent) -> Result<(), Refusal> {
        let action = self.judge().admit(sender, intent)?;
        let (build, level, blocked) =
            (self.state.build.clone(), self.state.level, self.state.blocked.len());
        self.perform(action)?;
        if (&build, level, blocked)
            != (&self.state.build, self.state.level, self.state.blocked.len())
        {
            self.state.revision += 1;
        }
        let (before, after) =
            (Stats::of(self.content, &build), Stats::of(self.content, &self.state.build));
        if before != after {
            let changed = StatsChanged { before: Some(before.into()), after: Some(after.into()) };
            self.events.public(Kind::StatsChanged(changed));
        }
        Ok(())
    }

    fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Equip(it) => self.equip(place(it.slot)?, self.law(&it.law)?, it.confirm),
            Action::CreateBridge(it) => self.create_bridge(place(it.from)?, place(it.to)?),
            Action::MoveBridge(it) => self.move_bridge(place(it.anchor)?, place(it.to)?),
            Action::DeleteBridge(it) => self.delete_bridge(place(it.anchor)?),
            Action::UndoDelete(it) => self.undo_delete(it.token),
            Action::MarkSeen(it) => self.law(&it.law).map(|law| self.mark_seen(law)),
            Action::DismissHint(it) => self.dismiss_hint(it.hint()),
            Action::AttemptTrial(_) => self.attempt_trial(),
            Action::SetLevel(it) => self.set_level(it.level as usize),
            Action::SetBlocked(it) => {
                self.law(&it.law).map(|law| self.set_blocked(law, it.blocked))
            }
        }
    }

    fn judge(&self) -> Judge<'_> {
        Judge { content: self.content, state: self.state }
    }

    fn law(&self, id: &str) -> Result<LawId, Refusal> {
        self.content.find(id).ok_or(Refusal::UnknownLaw)
    }

    fn id(&self, law: LawId) -> String {
        self.content[law].id.clone()
    }

    fn tell_owner(&mut self, event: Kind) {
        self.events.emit(Audience::Only(OWNER), event);
    }
}

pub fn place(slot: Option<proto::Slot>) -> Result<Place, Refusal> {
    Place::parse(slot).ok_or(Refusal::UnknownSlot)
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
