//! The World's answers, initiative, and the crisis that comes when the two lives drift apart.

use croupier_engine::Seed;

use super::Turn;
use crate::content::Cue;
use crate::proto::event::Kind;
use crate::proto::{
    Cause, Compensation, CrisisEntered, CrisisResolved, Discovery, Ending, InitiativeResolved,
    Motif, Recovery, WorldCompensated,
};
use crate::strike::DIE;
use crate::vitals::BAG;

/// Shuffled by the number of spells admitted so far, so that no other choice changes the order.
pub fn fill_bag(seed: Seed, spells: usize) -> Vec<Compensation> {
    let mut bag = BAG.to_vec();
    seed.dice("bag", &[spells as u64]).shuffle(&mut bag);
    bag
}

impl Turn<'_> {
    pub(super) fn compensate(&mut self) {
        let state = &mut *self.state;
        let (before, spells) = (state.vitals, state.certificate.len());
        let drawn = if before.is_overloaded() { None } else { state.bag.pop() };
        let cause = if drawn.is_some() { Cause::Strain } else { Cause::Exhaustion };
        let form = drawn.unwrap_or(Compensation::Overload);
        if state.bag.is_empty() {
            state.bag = fill_bag(state.seed, spells);
        }
        let power = 1 + state.seed.dice("power", &[spells as u64]).below(DIE as usize) as i32;
        state.vitals.compensate(form, power, &self.content.tuning);
        self.advance_epoch();
        let answer = Kind::WorldCompensated(WorldCompensated { form: form.into(), power });
        let operands = [("p", power), ("reserve", before.reserve), ("load", before.load)];
        self.derive(cause, answer, expression(form), &operands);
        self.note_answer(form);
    }

    pub(super) fn take_initiative(&mut self, is_relief: bool) {
        let before = self.state.vitals;
        let balancing = before.balancing(is_relief);
        self.state.vitals.rebalance(&balancing);
        self.state.cycle.is_initiative_used = true;
        self.advance_epoch();
        let operands = [
            ("capacity", balancing.capacity),
            ("ticks", before.ticks),
            ("tension", before.tension),
            ("reflection", before.reflection),
        ];
        let resolved = Kind::InitiativeResolved(InitiativeResolved { balancing: Some(balancing) });
        self.derive(Cause::Choice, resolved, expression(Compensation::Balance), &operands);
        self.note_answer(Compensation::Balance);
        if balancing.world_gain > 0 {
            self.do_deed(Motif::Heart);
        }
        self.weigh_lives(Cause::Choice);
    }

    fn note_answer(&mut self, form: Compensation) {
        self.state.last_answer = form;
        self.cues.push(Cue::Answer(form));
        self.discover(match form {
            Compensation::Regeneration => Discovery::Regeneration,
            Compensation::Barrier => Discovery::Barrier,
            Compensation::Redistribution => Discovery::Redistribution,
            Compensation::Scar => Discovery::Scar,
            Compensation::Overload => Discovery::Overload,
            Compensation::Balance | Compensation::Unspecified => Discovery::Balance,
        });
    }

    /// Ends the run if a life is spent, and opens a crisis if the balance is.
    pub(super) fn weigh_lives(&mut self, cause: Cause) {
        let vitals = self.state.vitals;
        if vitals.raven_life == 0 {
            self.end(Ending::RavenReturned, cause);
        } else if vitals.world_life == 0 {
            self.end(Ending::WorldBroken, cause);
        } else if vitals.balance() == 0 {
            self.state.is_in_crisis = true;
            self.cues.push(Cue::Crisis);
            self.derive(
                Cause::Imbalance,
                Kind::CrisisEntered(CrisisEntered {}),
                "balance = max(0, lower − gap / 2)",
                &[("balance", 0), ("lower", vitals.lower_life()), ("gap", vitals.gap())],
            );
        }
    }

    pub(super) fn recover(&mut self, recovery: Recovery) {
        let before = self.state.vitals;
        self.state.vitals = before.recovered(recovery);
        self.state.is_in_crisis = false;
        self.advance_epoch();
        let (thrust, ..) = recovery.terms();
        self.derive(
            Cause::Choice,
            Kind::CrisisResolved(CrisisResolved { recovery: recovery.into() }),
            "lower′ = lower + min(gap, gap / 2 + t)",
            &[("lower", before.lower_life()), ("gap", before.gap()), ("t", thrust)],
        );
        self.discover(Discovery::Crisis);
    }
}

fn expression(form: Compensation) -> &'static str {
    match form {
        Compensation::Regeneration => "life + p + min(reserve, p); load + 2",
        Compensation::Barrier => "shield + p + 2; reserve − p; load + 1",
        Compensation::Redistribution => "reserve + 2 × p; shield + p / 2; load + 1",
        Compensation::Scar => "max life − 1; shield + 2 × p; reserve − (p + 1); load + 3",
        Compensation::Overload => "life − (p + load / 6); load′ = (load + p) / 2",
        Compensation::Balance | Compensation::Unspecified => {
            "capacity = min(12, ticks + tension + reflection)"
        }
    }
}
