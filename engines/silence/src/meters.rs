//! Trust and the other quantities that the player never sees as numbers.

use std::ops::Index;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meter {
    Command,
    Adrian,
    Belova,
    Lanskoy,
    Family,
    Suspicion,
    Readiness,
}

impl Meter {
    pub const RELATIONSHIPS: [Self; 5] =
        [Self::Command, Self::Adrian, Self::Belova, Self::Lanskoy, Self::Family];

    pub fn top(self) -> u8 {
        if self == Self::Command { 10 } else { 5 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meters([u8; 7]);

impl Default for Meters {
    fn default() -> Self {
        Self([5, 0, 1, 2, 2, 0, 0])
    }
}

impl Meters {
    pub fn add(&mut self, meter: Meter, change: i8) {
        let value = &mut self.0[meter as usize];
        *value = value.saturating_add_signed(change).min(meter.top());
    }
}

impl Index<Meter> for Meters {
    type Output = u8;

    fn index(&self, meter: Meter) -> &u8 {
        &self.0[meter as usize]
    }
}
