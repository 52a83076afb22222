//! What Croupier is held to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::{Figures, Run};
use super::options::Server::{
    self, ColyseusBatched, ColyseusInsert, ColyseusMemory, Croupier, CroupierThreeNodes,
    CroupierVanguard, Floor,
};
use Bound::{AtLeast, AtMost, Below};

#[derive(Debug, Serialize)]
pub(super) struct Target {
    measure: String,
    /// `None`, like `met`, if this run left out what it needs.
    value: Option<f64>,
    bound: Bound,
    /// Missing it fails the command.
    required: bool,
    met: Option<bool>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Bound {
    AtLeast(f64),
    AtMost(f64),
    Below(f64),
}

impl Target {
    fn new(measure: impl Into<String>, value: Option<f64>, bound: Bound) -> Self {
        let met = value.map(|value| match bound {
            AtLeast(least) => value >= least,
            AtMost(most) => value <= most,
            Below(limit) => value < limit,
        });
        Self { measure: measure.into(), value, bound, required: false, met }
    }

    fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub fn is_fatal(&self) -> bool {
        self.required && self.met == Some(false)
    }

    pub fn cells(&self) -> Vec<String> {
        let bound = match self.bound {
            AtLeast(least) => format!("≥ {least}"),
            AtMost(most) => format!("≤ {most}"),
            Below(limit) => format!("< {limit}"),
        };
        let verdict = match self.met {
            Some(true) => "met",
            Some(false) => "MISSED",
            None => "not run",
        };
        let value = self.value.map(|value| format!("{value:.3}")).unwrap_or_default();
        let kind = if self.required { "required" } else { "aim" };
        vec![self.measure.clone(), value, bound, kind.into(), verdict.into()]
    }
}

type Results = BTreeMap<Server, Figures>;

pub(super) fn judge(servers: &Results, scale: &Results, engine_micros: Option<f64>) -> Vec<Target> {
    let compare = |name: &str, results: &Results, figure: fn(&Run) -> f64, ours, theirs, bound| {
        let of = |server: Server| results.get(&server).map(|figures| figure(&figures.median));
        let ratio = of(ours).zip(of(theirs)).map(|(ours, theirs)| ours / theirs);
        Target::new(format!("{name}: {ours} / {theirs}"), ratio, bound)
    };
    let rate =
        |peer, bound| compare("Moves/s", servers, |run| run.moves_per_s, Croupier, peer, bound);
    let cpu = |ours, theirs, bound| {
        compare("CPU per move", servers, |run| run.cpu_us_per_move, ours, theirs, bound)
    };
    let memory = scale.get(&Croupier).map(|figures| figures.median.kb_per_match);
    let floor_micros = servers.get(&Floor).map(|figures| figures.median.cpu_us_per_move);
    let engine_share = engine_micros.zip(floor_micros).map(|(engine, floor)| engine / floor);
    vec![
        rate(ColyseusInsert, AtLeast(3.0)).required(),
        rate(Floor, AtLeast(0.75)).required(),
        rate(ColyseusInsert, AtLeast(4.0)),
        rate(ColyseusMemory, AtLeast(1.2)),
        rate(Floor, AtLeast(0.85)),
        cpu(Croupier, ColyseusMemory, Below(1.0)),
        cpu(Croupier, ColyseusBatched, Below(1.0)),
        cpu(CroupierVanguard, Croupier, AtMost(1.5)),
        cpu(CroupierThreeNodes, Croupier, AtMost(1.6)),
        compare("p99 at scale", scale, |run| run.p99_ms, Croupier, Floor, AtMost(3.0)),
        Target::new("KB a match at scale: croupier", memory, AtMost(120.0)),
        Target::new("CPU per move: Vanguard engine / floor", engine_share, AtMost(0.1)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::contender::Totals;

    fn judge_rates(croupier: f64, floor: f64) -> Vec<Target> {
        let figures = |moves_per_s| {
            Figures::new(vec![Run { moves_per_s, ..Run::default() }], Totals::default())
        };
        let servers = BTreeMap::from([(Croupier, figures(croupier)), (Floor, figures(floor))]);
        judge(&servers, &BTreeMap::new(), None)
    }

    #[test]
    fn only_a_required_target_that_was_measured_and_missed_is_fatal() {
        let close = judge_rates(750.0, 1000.0);
        assert_eq!(close.iter().filter_map(|target| target.met).collect::<Vec<_>>(), [true, false]);
        assert!(!close.iter().any(Target::is_fatal));
        assert!(judge_rates(749.0, 1000.0).iter().any(Target::is_fatal));
    }
}
