//! Levels and trials, the laws that are withdrawn or new, and hints.

use super::{Edit, Judge, require};
use crate::content::{LawId, Trial};
use crate::proto::event::Kind;
use crate::proto::{
    DeletionCause, Hint, LawBlockChanged, LawUnequipped, LevelRaised, UndoObstacle,
};
use crate::refusal::Refusal;
use crate::sheet::Stats;
use crate::state::Place;

impl<'a> Judge<'a> {
    pub fn next_trial(self) -> Option<&'a Trial> {
        self.content.levels[self.state.level].trial.as_ref()
    }

    pub fn trial(self) -> Result<(), Refusal> {
        let trial = self.next_trial().ok_or(Refusal::MaxLevel)?;
        let stats = Stats::of(self.content, &self.state.build);
        require(stats.pass(trial), Refusal::TrialFailed(stats.against(trial)))
    }

    pub fn hints(self) -> impl Iterator<Item = Hint> {
        let is_open = self.feature_lock().is_none();
        let is_timely = move |hint: &Hint| {
            is_open && (*hint != Hint::MoveDelete || self.state.has_ever_bridged)
        };
        let all = [Hint::FirstLaw, Hint::Create, Hint::MoveDelete].into_iter();
        all.filter(move |hint| is_timely(hint) && !self.state.hints_done.contains(hint))
    }
}

impl Edit<'_> {
    pub(super) fn attempt_trial(&mut self) -> Result<(), Refusal> {
        self.judge().trial()?;
        self.set_level(self.state.level + 1)
    }

    pub(super) fn set_level(&mut self, level: usize) -> Result<(), Refusal> {
        let (content, before) = (self.content, self.state.level);
        require((before..=content.top_level()).contains(&level), Refusal::BadLevel)?;
        if level == before {
            return Ok(());
        }
        self.state.level = level;
        let gained = before + 1..=level;
        let slots =
            Place::all().filter(|place| gained.contains(&content.level_opening_slot(place.index)));
        let laws = content.laws().filter(|&law| gained.contains(&content.level_opening_law(law)));
        let raised = LevelRaised {
            level: level as u32,
            slots: slots.map(Into::into).collect(),
            more_bridges: (content.levels[level].bridges - content.levels[before].bridges) as u32,
            laws: laws.map(|law| self.id(law)).collect(),
        };
        self.events.public(Kind::LevelRaised(raised));
        Ok(())
    }

    pub(super) fn set_blocked(&mut self, law: LawId, blocked: bool) {
        let laws = &mut self.state.blocked;
        let is_news = if blocked { laws.insert(law) } else { laws.remove(&law) };
        if !is_news {
            return;
        }
        self.tell_owner(Kind::LawBlockChanged(LawBlockChanged { law: self.id(law), blocked }));
        // Only a law that was available until now can stand in a slot.
        let Some(place) = self.state.build.place_of(law) else { return };
        if let Some(bridge) = self.state.build.bridge_of(law) {
            self.remove_bridge(bridge, DeletionCause::LawBlocked);
        }
        self.state.build[place] = None;
        let unequipped = LawUnequipped { slot: Some(place.into()), law: self.id(law) };
        self.events.public(Kind::LawUnequipped(unequipped));
        self.spoil_undo(law, UndoObstacle::LawBlocked);
    }

    pub(super) fn mark_seen(&mut self, law: LawId) {
        if self.state.seen.insert(law) {
            self.tell_owner(Kind::LawSeen(self.id(law)));
        }
    }

    pub(super) fn dismiss_hint(&mut self, hint: Hint) -> Result<(), Refusal> {
        require(hint != Hint::Unspecified, Refusal::UnknownHint)?;
        self.finish_hint(hint);
        Ok(())
    }

    pub(super) fn finish_hint(&mut self, hint: Hint) {
        if self.state.hints_done.insert(hint) {
            self.tell_owner(Kind::HintDone(hint.into()));
        }
    }
}
