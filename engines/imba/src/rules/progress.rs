//! What outlasts a cycle: deeds, acts, discoveries, Protocols and the ending.

use super::Turn;
use crate::chronicle::record;
use crate::content::Cue;
use crate::proto::event::Kind;
use crate::proto::{
    ActReached, Cause, Discovered, Discovery, Ending, Motif, Protocol, ProtocolUnlocked,
    ProtocolsEquipped, RunEnded, numbers,
};
use crate::state::{LAST_ACT, Stage};

impl Turn<'_> {
    pub(super) fn do_deed(&mut self, motif: Motif) {
        self.state.deeds[motif] += 1;
        self.cues.push(Cue::Deed(motif));
    }

    pub(super) fn discover(&mut self, discovery: Discovery) {
        if record(&mut self.state.chronicle.discoveries, discovery) {
            let discovered = Discovered { discovery: discovery.into() };
            self.report(Cause::Milestone, Kind::Discovered(discovered));
        }
    }

    pub(super) fn discover_if(&mut self, has_happened: bool, discovery: Discovery) {
        if has_happened {
            self.discover(discovery);
        }
    }

    pub(super) fn open_act(&mut self) {
        let act = self.state.act();
        if act == LAST_ACT {
            self.state.stage = Stage::Finale;
        }
        self.cues.push(Cue::Act(act));
        self.report(Cause::Milestone, Kind::ActReached(ActReached { act }));
    }

    pub(super) fn pick_protocol(&mut self, protocol: Protocol) {
        record(&mut self.state.chronicle.protocols, protocol);
        let unlocked = ProtocolUnlocked { protocol: protocol.into() };
        self.report(Cause::Choice, Kind::ProtocolUnlocked(unlocked));
    }

    pub(super) fn equip(&mut self, mut protocols: Vec<Protocol>) {
        protocols.sort_unstable();
        protocols.dedup();
        let equipped = ProtocolsEquipped { protocols: numbers(&protocols) };
        self.state.equipped = protocols;
        self.report(Cause::Choice, Kind::ProtocolsEquipped(equipped));
    }

    pub(super) fn end(&mut self, ending: Ending, cause: Cause) {
        (self.state.stage, self.state.is_in_crisis) = (Stage::Over(ending), false);
        if ending != Ending::NewGame {
            record(&mut self.state.chronicle.endings, ending);
        }
        self.discover_if(ending == Ending::ReturnHome, Discovery::ReturnHome);
        self.discover_if(ending == Ending::Keeper, Discovery::Keeper);
        self.discover_if(ending == Ending::Liberator, Discovery::Liberator);
        // Nothing else is told once the run is over.
        self.cues = vec![Cue::Ending(ending)];
        self.report(cause, Kind::RunEnded(RunEnded { ending: ending.into() }));
    }

    /// A run that had only its last scene left keeps the ending that it earned.
    pub(super) fn give_up(&mut self) {
        match self.state.ending() {
            Some(_) => self.report_page(),
            None => self.end(Ending::NewGame, Cause::Choice),
        }
        self.state.reading.unread.clear();
    }
}
