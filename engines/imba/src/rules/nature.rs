//! Nature's interruption, the defence, and the surrender that closes a cycle.

use croupier_engine::Seed;

use super::Turn;
use crate::content::Cue;
use crate::proto::event::Kind;
use crate::proto::{
    AxesRevealed, Axis, Cause, DefenceResolved, Discovery, Method, MethodChosen, Motif,
    NatureInterrupted, Plane, PlaneSelected, Surrendered, Verdict,
};
use crate::state::{Cycle, Stage};
use crate::strike::{DIE, Strike};

const CUTOFF_MIN: i32 = 3;
/// The cutoff rises by 1 for as long as a draw with these odds succeeds.
pub const CUTOFF_RISE_PERCENT: usize = 58;

impl Cycle {
    pub(super) fn draw(seed: Seed, number: u32) -> Self {
        let mut dice = seed.dice("cutoff", &[number.into()]);
        let mut cutoff = CUTOFF_MIN;
        while dice.chance(CUTOFF_RISE_PERCENT, 100) {
            cutoff += 1;
        }
        Self { number, cutoff, is_initiative_used: false }
    }
}

impl Turn<'_> {
    pub(super) fn yield_to_omen(&mut self) {
        self.interrupt(self.state.vitals.rank, Cause::Choice, None);
        self.do_deed(Motif::Home);
    }

    pub(super) fn interrupt(&mut self, rank: i32, cause: Cause, verdict: Option<Verdict>) {
        self.state.stage = Stage::Struck(Strike::at(rank));
        self.state.vitals.holds = 0;
        self.advance_epoch();
        self.report(cause, Kind::NatureInterrupted(NatureInterrupted { rank, verdict }));
    }

    pub(super) fn choose_method(&mut self, method: Method) {
        let mut dice = self.state.seed.dice("strike", &[self.state.cycle.number.into()]);
        let roll = Axis::ALL.map(|_| 1 + dice.below(DIE as usize) as i32);
        let strike = self.strike();
        (strike.method, strike.axes) = (method, method.arrange(roll));
        if method == Method::Anchor {
            self.state.vitals.shed(self.content.tuning.anchor_relief);
        }
        self.report(Cause::Choice, Kind::MethodChosen(MethodChosen { method: method.into() }));
        if method != Method::Rift {
            self.reveal_axes(Cause::Strike);
        }
    }

    pub(super) fn select_plane(&mut self, plane: Plane) {
        self.strike().plane = Some(plane);
        self.report(Cause::Choice, Kind::PlaneSelected(PlaneSelected { plane: plane.into() }));
        if self.strike().is_locked() {
            self.reveal_axes(Cause::Strike);
        }
    }

    pub(super) fn pivot(&mut self, first: Axis, second: Axis) {
        self.strike().axes.swap(first.index(), second.index());
        self.reveal_axes(Cause::Choice);
    }

    fn reveal_axes(&mut self, cause: Cause) {
        let axes = self.strike().axes.into();
        self.report(cause, Kind::AxesRevealed(AxesRevealed { axes }));
    }

    pub(super) fn defend(&mut self) {
        let (strike, guard) = (*self.strike(), self.state.vitals.guard);
        let blow = strike.blow(strike.plane.unwrap_or_default(), guard);
        self.state.vitals.change_raven_life(-blow.damage);
        self.state.stage = Stage::Defended(strike, blow.clone());
        self.advance_epoch();
        let operands = [
            ("damage", blow.damage),
            ("rank", strike.rank),
            ("open", blow.open().map(|axis| strike.axes[axis.index()]).sum()),
            ("guard", guard),
            ("absorbed", blow.absorbed),
            ("impact", blow.impact),
        ];
        self.derive(
            Cause::Strike,
            Kind::DefenceResolved(DefenceResolved { blow: Some(blow) }),
            "damage = max(1, rank + open − guard); absorbed = impact − damage",
            &operands,
        );
        self.cues.push(Cue::Method(strike.method));
        let (discovery, motif) = match strike.method {
            Method::Anchor => (Discovery::Anchor, Some(Motif::Heart)),
            Method::Rift => (Discovery::Rift, Some(Motif::Courage)),
            Method::Throw | Method::Unspecified => (Discovery::Throw, None),
        };
        self.discover(discovery);
        if let Some(motif) = motif {
            self.do_deed(motif);
        }
        self.weigh_lives(Cause::Strike);
    }

    pub(super) fn surrender(&mut self) {
        let state = &mut *self.state;
        let Stage::Defended(_, blow) = std::mem::replace(&mut state.stage, Stage::Ready) else {
            unreachable!("a surrender is legal only after a defence");
        };
        let (ticks, protocols) = (state.vitals.ticks, state.equipped.len() as i32);
        let charge = state.vitals.surrender(&blow, protocols, &self.content.tuning);
        state.chronicle.cycles = state.chronicle.cycles.saturating_add(1);
        self.derive(
            Cause::Choice,
            Kind::Surrendered(Surrendered { charge }),
            "charge = ticks + damage + 1",
            &[("charge", charge), ("ticks", ticks), ("damage", blow.damage)],
        );
        self.state.cycle = Cycle::draw(self.state.seed, self.state.cycle.number + 1);
        self.cues.push(Cue::Surrender);
    }

    fn strike(&mut self) -> &mut Strike {
        match &mut self.state.stage {
            Stage::Struck(strike) => strike,
            _ => unreachable!("a defence is legal only against a strike"),
        }
    }
}
