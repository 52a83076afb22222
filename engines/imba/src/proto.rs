//! The messages of `croupier.imba.v1`, and the small sums and lists that belong to them.

use std::ops::{Add, Index, IndexMut, Mul};

pub use generated::*;

#[allow(clippy::large_enum_variant)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/croupier.imba.v1.rs"));
}

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

macro_rules! listed {
    ($($name:ident: $($value:ident)*;)*) => {$(
        impl $name {
            /// Every value but the unspecified one, in the schema's order.
            pub const ALL: [Self; [$(Self::$value),*].len()] = [$(Self::$value),*];

            /// The name without its prefix, such as `WORLD_BROKEN`.
            pub fn code(self) -> &'static str {
                &self.as_str_name()[stringify!($name).len() + 1..]
            }
        }
    )*};
}

listed! {
    Row: Source Intent Path Voice Seal Form;
    Stat: Force Coherence Resonance;
    Axis: X Y Z W;
    Boundary: Shadow Nature World Wizard;
    Invariant: Balance Prefix Memory Identity;
    Lexeme: Super Meta Beta Shmata Mata Quasi Ultra Nano Penno;
    Ruling: Append AppendWithCost Hold InterfaceNature;
    Compensation: Regeneration Barrier Redistribution Scar Overload Balance;
    Method: Throw Anchor Rift;
    Plane: Xy Xz Xw Yz Yw Zw;
    Recovery: Anchor Rewind Shadow;
    Protocol: Forecast Horizon Refraction Pivot Keepsake Relief;
    Ending: ReturnHome Keeper Liberator RavenReturned WorldBroken NewGame;
    Motif: Mind Heart Courage Home;
    Discovery: Regeneration Barrier Redistribution Scar Overload Balance Throw Anchor Rift
        Synergy Price ShieldBroken Crisis ReturnHome Keeper Liberator;
}

impl Row {
    /// Its place in [`Row::ALL`].
    pub(crate) fn index(self) -> usize {
        self as usize - 1
    }
}

impl Axis {
    /// Its place in [`Axis::ALL`].
    pub(crate) fn index(self) -> usize {
        self as usize - 1
    }
}

impl Fault {
    pub const ANOMALIES: [Self; 5] =
        [Self::TypeBreak, Self::TickLeak, Self::FalseStep, Self::LostLink, Self::LoopedEcho];
}

impl Ending {
    pub const FINALES: [Self; 3] = [Self::ReturnHome, Self::Keeper, Self::Liberator];
}

impl Term {
    pub fn new(row: Row, column: u32) -> Self {
        Self { row: row.into(), column }
    }

    /// Columns four apart are kin: they share an axis, a boundary or an invariant.
    pub(crate) fn kinship(self) -> usize {
        self.column as usize % 4
    }

    pub(crate) fn axis(self) -> Axis {
        Axis::ALL[self.kinship()]
    }

    /// Of a Voice.
    pub(crate) fn stopped_by(self) -> Boundary {
        Boundary::ALL[self.kinship()]
    }

    /// Of a Seal.
    pub(crate) fn loses(self) -> Invariant {
        Invariant::ALL[self.kinship()]
    }
}

impl Scores {
    pub(crate) fn total(self) -> i32 {
        self.force + self.coherence + self.resonance
    }

    /// By how much each score is above that of `other`, or 0.
    pub(crate) fn above(self, other: Self) -> Self {
        Stat::ALL.map(|stat| (self[stat] - other[stat]).max(0)).into()
    }

    /// Ties go to force, and then to coherence.
    pub(crate) fn highest(self) -> Stat {
        if self.force >= self.coherence.max(self.resonance) {
            Stat::Force
        } else if self.coherence >= self.resonance {
            Stat::Coherence
        } else {
            Stat::Resonance
        }
    }
}

impl From<[i32; 3]> for Scores {
    fn from([force, coherence, resonance]: [i32; 3]) -> Self {
        Self { force, coherence, resonance }
    }
}

impl From<Scores> for [i32; 3] {
    fn from(scores: Scores) -> Self {
        [scores.force, scores.coherence, scores.resonance]
    }
}

impl Add for Scores {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            force: self.force + other.force,
            coherence: self.coherence + other.coherence,
            resonance: self.resonance + other.resonance,
        }
    }
}

impl Mul<i32> for Scores {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        [self.force * times, self.coherence * times, self.resonance * times].into()
    }
}

macro_rules! indexed {
    ($name:ident by $key:ident: $($value:ident $field:ident),*) => {
        impl Index<$key> for $name {
            type Output = i32;

            fn index(&self, key: $key) -> &i32 {
                match key {
                    $($key::$value => &self.$field,)*
                    $key::Unspecified => panic!("an unspecified key names no field"),
                }
            }
        }

        impl IndexMut<$key> for $name {
            fn index_mut(&mut self, key: $key) -> &mut i32 {
                match key {
                    $($key::$value => &mut self.$field,)*
                    $key::Unspecified => panic!("an unspecified key names no field"),
                }
            }
        }
    };
}

indexed!(Scores by Stat: Force force, Coherence coherence, Resonance resonance);
indexed!(Deeds by Motif: Mind mind, Heart heart, Courage courage, Home home);
indexed!(Vitals by Axis: X memory_x, Y memory_y, Z memory_z, W memory_w);

impl From<intent::Action> for Intent {
    fn from(action: intent::Action) -> Self {
        Self { action: Some(action) }
    }
}

impl Prompt {
    pub fn actions(&self) -> impl Iterator<Item = &intent::Action> {
        self.intents.iter().filter_map(|intent| intent.action.as_ref())
    }
}

/// Enum values as a repeated field holds them.
pub(crate) fn numbers<E: Into<i32> + Copy>(values: &[E]) -> Vec<i32> {
    values.iter().map(|&value| value.into()).collect()
}
