use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::{Kind, teams};

#[derive(Debug, Serialize)]
pub struct Report {
    pub passed: bool,
    pub seed: u64,
    pub faults: u64,
    pub faults_by_kind: BTreeMap<Kind, u64>,
    pub matches: usize,
    /// Moves that were acknowledged as accepted, each counted once.
    pub acked: usize,
    pub games: BTreeMap<String, GameTally>,
    /// Answers to intents that were sent again on purpose.
    pub repeated: usize,
    /// Moves that the rules or the host refused.
    pub refused: usize,
    pub reconnects: u64,
    /// Those that were acknowledged, by their kind in the ledger.
    pub purchases: BTreeMap<String, u64>,
    /// Seats that were paid for their match.
    pub rewards: i64,
    /// Those of each tournament.
    pub event_matches: Vec<usize>,
    pub teams: teams::Tally,
    /// How often each invariant was broken: `lost`, `duplicated`, `stuck` and the rest.
    #[serde(flatten)]
    pub breaches: BTreeMap<&'static str, usize>,
    /// Absent, like the next, if the run had no such fault.
    pub failover_ms_max: Option<u64>,
    pub handover_pause_ms_max: Option<u64>,
    pub failovers_ms: Vec<u64>,
    pub handover_pauses_ms: Vec<u64>,
    /// The first few reasons for which the run failed.
    pub problems: Vec<String>,
    /// Where the nodes' logs and the database were kept.
    pub kept: Option<PathBuf>,
}

/// One game's share of a run.
#[derive(Debug, Serialize)]
pub struct GameTally {
    /// Its matches, runs or endless instances.
    pub matches: usize,
    pub acked: usize,
    #[serde(flatten)]
    pub breaches: BTreeMap<&'static str, usize>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, faults, matches, acked, reconnects, .. } = self;
        writeln!(
            f,
            "seed {seed}: {matches} matches, {acked} acknowledged moves, {reconnects} reconnects"
        )?;
        for (game, GameTally { matches, acked, breaches }) in &self.games {
            let breaches: usize = breaches.values().sum();
            writeln!(f, "  {game}: {matches} matches, {acked} moves, {breaches} breaches")?;
        }
        writeln!(f, "{faults} faults: {}", listed(&self.faults_by_kind))?;
        writeln!(f, "{} rewards; purchases: {}", self.rewards, listed(&self.purchases))?;
        writeln!(f, "matches in tournaments: {:?}", self.event_matches)?;
        writeln!(f, "{} team XP; team changes: {}", self.teams.xp, listed(&self.teams.changes))?;
        writeln!(f, "team refusals: {}", listed(&self.teams.refusals))?;
        writeln!(f, "audit: {}", listed(&self.breaches))?;
        if let Some(millis) = self.failover_ms_max {
            writeln!(f, "longest failover after SIGKILL: {millis} ms")?;
        }
        if let Some(millis) = self.handover_pause_ms_max {
            writeln!(f, "longest pause around SIGTERM: {millis} ms")?;
        }
        for problem in &self.problems {
            writeln!(f, "  {problem}")?;
        }
        if let Some(folder) = &self.kept {
            writeln!(f, "logs and data: {}", folder.display())?;
        }
        f.write_str(if self.passed { "passed" } else { "FAILED" })
    }
}

fn listed(counts: &BTreeMap<impl fmt::Display, impl fmt::Display>) -> String {
    counts.iter().map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
}
