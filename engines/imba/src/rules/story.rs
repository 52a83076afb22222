//! Choosing storylets, and reading them.

use super::Turn;
use crate::chronicle::record;
use crate::content::{Cue, Script};
use crate::proto::event::Kind;
use crate::proto::{Cause, PageTurned, StoryletPlayed};

impl Turn<'_> {
    /// Every mandatory storylet that is due, and then at most one optional one.
    pub(super) fn play_storylets(&mut self) {
        if self.cues.is_empty() {
            return;
        }
        for (_, index) in self.due(true) {
            self.play_storylet(index);
        }
        let mut optional = self.due(false);
        let Some(&(lowest, _)) = optional.first() else { return };
        optional.retain(|&(order, _)| order == lowest);
        let played = self.state.reading.played.len() as u64;
        let tie = self.state.seed.dice("storylet", &[played]).below(optional.len());
        self.play_storylet(optional[tie].1);
    }

    /// The order and the place of each, lowest order first.
    fn due(&self, is_mandatory: bool) -> Vec<(u32, usize)> {
        let scripts = self.content.story.0.iter().enumerate();
        let mut due: Vec<_> = scripts
            .filter(|(_, script)| script.is_mandatory == is_mandatory && self.is_due(script))
            .filter(|(index, _)| !self.state.reading.played.contains(index))
            .map(|(index, script)| (script.order, index))
            .collect();
        due.sort_unstable();
        due
    }

    fn is_due(&self, script: &Script) -> bool {
        let state = &*self.state;
        let deeds = if let Cue::Deed(motif) = script.cue { state.deeds[motif] } else { 0 };
        self.cues.contains(&script.cue)
            && state.cycle.number >= script.cycle
            && deeds >= script.deeds
            && script.knows.iter().all(|flag| state.reading.knowledge.contains(flag))
    }

    fn play_storylet(&mut self, index: usize) {
        let script = &self.content.story.0[index];
        let reading = &mut self.state.reading;
        reading.played.insert(index);
        reading.unread.push_back(index);
        reading.knowledge.extend(script.learns.iter().cloned());
        reading.taught.extend(&script.teaches);
        let storylet = script.storylet.id.clone();
        record(&mut self.state.chronicle.storylets, &storylet);
        self.report(Cause::Milestone, Kind::StoryletPlayed(StoryletPlayed { storylet }));
    }

    pub(super) fn turn_page(&mut self) {
        let reading = &mut self.state.reading;
        reading.step += 1;
        if reading.step == self.content.story.0[reading.unread[0]].storylet.lines.len() {
            reading.unread.pop_front();
            reading.step = 0;
        }
        self.report_page();
    }

    pub(super) fn report_page(&mut self) {
        self.report(Cause::Choice, Kind::PageTurned(PageTurned {}));
    }
}
