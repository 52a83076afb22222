//! The public arithmetic of both sides' numbers. Chance comes in as an argument.

use std::ops::Sub;

use crate::content::Tuning;
use crate::proto::{Axis, Balancing, Blow, Compensation, Effect, Recovery, Vitals};

pub const LIFE_MAX: i32 = 100;
pub const RESERVE_MAX: i32 = 30;
pub const OVERLOAD: i32 = 18;
pub const CAPACITY_MAX: i32 = 12;
/// The answers that the World draws from a bag.
pub const BAG: [Compensation; 4] = [
    Compensation::Regeneration,
    Compensation::Barrier,
    Compensation::Redistribution,
    Compensation::Scar,
];

impl Vitals {
    pub(crate) fn fresh() -> Self {
        Self {
            raven_life: LIFE_MAX,
            rank: 1,
            world_life: LIFE_MAX,
            world_life_max: LIFE_MAX,
            reserve: RESERVE_MAX,
            ..Self::default()
        }
    }

    pub(crate) fn are_both_alive(&self) -> bool {
        self.raven_life > 0 && self.world_life > 0
    }

    pub(crate) fn gap(&self) -> i32 {
        (self.raven_life - self.world_life).abs()
    }

    pub(crate) fn lower_life(&self) -> i32 {
        self.raven_life.min(self.world_life)
    }

    pub(crate) fn balance(&self) -> i32 {
        (self.lower_life() - self.gap() / 2).max(0)
    }

    pub(crate) fn is_overloaded(&self) -> bool {
        self.load >= OVERLOAD || self.reserve == 0
    }

    pub(crate) fn shed(&mut self, load: i32) {
        self.load = (self.load - load).max(0);
    }

    fn tense(&mut self, amount: i32) {
        self.tension = self.tension.saturating_add(amount);
    }

    pub(crate) fn remember(&mut self, axis: Axis, amount: i32) {
        self[axis] = self[axis].saturating_add(amount);
    }

    pub(crate) fn change_raven_life(&mut self, change: i32) {
        self.raven_life = (self.raven_life + change).clamp(0, LIFE_MAX);
    }

    fn change_world_life(&mut self, change: i32) {
        self.world_life = (self.world_life + change).clamp(0, self.world_life_max);
    }

    /// All that a spell does before the World answers.
    pub(crate) fn bear(&mut self, effect: &Effect, tuning: &Tuning) {
        self.tense(effect.price);
        self.load += effect.price;
        self.shed(effect.relief);
        self.guard = (self.guard + effect.guard).min(tuning.guard_max);
        self.change_raven_life(effect.heal);
        let absorbed = self.shield.min(effect.strain);
        self.shield -= absorbed;
        self.change_world_life(absorbed - effect.strain);
    }

    pub(crate) fn compensate(&mut self, form: Compensation, power: i32, tuning: &Tuning) {
        match form {
            Compensation::Regeneration => {
                let drawn = self.draw_reserve(power);
                self.change_world_life(power + drawn);
                self.load += 2;
            }
            Compensation::Barrier => {
                self.shield += power + 2;
                self.draw_reserve(power);
                self.load += 1;
            }
            Compensation::Redistribution => {
                self.reserve = (self.reserve + 2 * power).min(RESERVE_MAX);
                self.shield += power / 2;
                self.load += 1;
            }
            Compensation::Scar => {
                self.world_life_max -= 1;
                self.world_life = self.world_life.min(self.world_life_max);
                self.shield += 2 * power;
                self.draw_reserve(power + 1);
                self.load += 3;
            }
            Compensation::Overload => {
                self.change_world_life(-(power + self.load / 6));
                self.load = (self.load + power) / 2;
                self.reserve = self.reserve.max(tuning.overload_reserve);
            }
            Compensation::Balance | Compensation::Unspecified => {}
        }
    }

    fn draw_reserve(&mut self, wanted: i32) -> i32 {
        let drawn = self.reserve.min(wanted);
        self.reserve -= drawn;
        drawn
    }

    /// What initiative would do.
    pub(crate) fn balancing(&self, is_relief: bool) -> Balancing {
        let stored = self.tension.saturating_add(self.ticks).saturating_add(self.reflection);
        let capacity = stored.min(CAPACITY_MAX);
        if is_relief {
            return Balancing { capacity, relief: capacity.min(self.load), ..Balancing::default() };
        }
        let healed = self.with_lower_life_raised(capacity);
        Balancing {
            capacity,
            raven_gain: healed.raven_life - self.raven_life,
            world_gain: healed.world_life - self.world_life,
            relief: 0,
        }
    }

    pub(crate) fn rebalance(&mut self, balancing: &Balancing) {
        self.change_raven_life(balancing.raven_gain);
        self.change_world_life(balancing.world_gain);
        self.shed(balancing.relief);
    }

    /// Never past the higher life.
    fn with_lower_life_raised(mut self, amount: i32) -> Self {
        let gain = amount.min(self.gap());
        if self.raven_life < self.world_life {
            self.change_raven_life(gain);
        } else {
            self.change_world_life(gain);
        }
        self
    }

    pub(crate) fn recovered(self, recovery: Recovery) -> Self {
        let (thrust, tension, ranks) = recovery.terms();
        let mut after = self.with_lower_life_raised(self.gap() / 2 + thrust);
        after.tense(tension);
        after.rank = (after.rank - ranks).max(1);
        after
    }

    /// Closes a cycle, and returns its charge.
    pub(crate) fn surrender(&mut self, blow: &Blow, protocols: i32, tuning: &Tuning) -> i32 {
        let charge = self.ticks + blow.damage + 1;
        self.tense(charge);
        for axis in blow.open() {
            self.remember(axis, charge);
        }
        let mut memory = Axis::ALL.map(|axis| self[axis]);
        memory.sort_unstable();
        self.reflection = memory[3] - memory[0];
        (self.rank, self.ticks, self.guard) = (1, 0, 0);
        self.shed(tuning.rest_relief);
        self.load += protocols * tuning.protocol_load;
        self.reserve = (self.reserve + tuning.rest_reserve).min(RESERVE_MAX);
        charge
    }
}

impl Recovery {
    /// The life that it adds beyond half the gap, and the tension and the ranks that it costs.
    pub(crate) fn terms(self) -> (i32, i32, i32) {
        match self {
            Self::Anchor => (24, 8, 0),
            Self::Rewind => (16, 3, 1),
            Self::Shadow => (8, 5, 2),
            Self::Unspecified => (0, 0, 0),
        }
    }
}

impl Sub for Vitals {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        macro_rules! differences {
            ($($field:ident)*) => { Self { $($field: self.$field - earlier.$field),* } };
        }
        differences!(
            raven_life rank certificate ticks tension holds guard reflection
            memory_x memory_y memory_z memory_w world_life world_life_max shield reserve load
        )
    }
}
