//! The numbers that set the difficulty. `content/tuning.yaml` says what each is.

use croupier_engine::ContentFault;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::source::Source;
use crate::proto::{Scores, Stat};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    #[serde(rename = "schema")]
    _schema: IgnoredAny,
    tiers: [Demands; 4],
    pub hold_limit: i32,
    pub mask_layers: i32,
    pub strain_percent: i32,
    pub force_heal: i32,
    pub force_strain: i32,
    pub coherence_guard: i32,
    pub guard_max: i32,
    pub resonance_relief: i32,
    pub anchor_relief: i32,
    pub rest_relief: i32,
    pub rest_reserve: i32,
    pub protocol_load: i32,
    pub overload_reserve: i32,
}

/// What a tier's laws ask, before pressure and anomalies.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Demands {
    pub needs: Scores,
    pub max_price: i32,
}

impl Tuning {
    pub(super) fn read(source: &Source, faults: &mut Vec<ContentFault>) -> Option<Self> {
        let tuning: Self = source.read(faults)?;
        let mut bounded = vec![
            ("hold_limit", tuning.hold_limit, 1..=9),
            ("mask_layers", tuning.mask_layers, 1..=9),
            ("strain_percent", tuning.strain_percent, 0..=1000),
            ("force_heal", tuning.force_heal, 0..=30),
            ("force_strain", tuning.force_strain, 0..=30),
            ("coherence_guard", tuning.coherence_guard, 0..=30),
            ("guard_max", tuning.guard_max, 0..=30),
            ("resonance_relief", tuning.resonance_relief, 0..=30),
            ("anchor_relief", tuning.anchor_relief, 0..=30),
            ("rest_relief", tuning.rest_relief, 0..=30),
            ("rest_reserve", tuning.rest_reserve, 0..=30),
            ("protocol_load", tuning.protocol_load, 0..=30),
            ("overload_reserve", tuning.overload_reserve, 1..=30),
        ];
        for tier in tuning.tiers {
            bounded.push(("max_price", tier.max_price, 1..=9));
            bounded.extend(<[i32; 3]>::from(tier.needs).map(|need| ("needs", need, 0..=30)));
        }
        for (name, value, range) in bounded {
            if !range.contains(&value) {
                let key = format!("{name}:");
                let line = source.text.lines().zip(1..).find(|(text, _)| text.contains(&key));
                let (least, most) = range.into_inner();
                let cause = format!("{name} is {value}, and must be from {least} to {most}");
                faults.push(source.fault(line.map(|(_, line)| line), cause));
            }
        }
        Some(tuning)
    }

    pub fn extra_strain(&self, family: Stat) -> i32 {
        if family == Stat::Force { self.force_strain } else { 0 }
    }

    /// Tiers count from 1.
    pub fn demands(&self, tier: u32) -> Demands {
        self.tiers[tier as usize - 1]
    }
}
