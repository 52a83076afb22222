//! Which faults come in which order. All of it follows from the seed.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ValueEnum;
use croupier_engine::{Dice, Seed};
use serde::Serialize;

use super::cluster::NODES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Kind {
    Kill,
    KillMidCommit,
    Freeze,
    Terminate,
    RollingRestart,
    PostgresCrash,
    RedisWipe,
    PeerLinkCut,
    PeerLinkDelay,
    DatabaseLinkCut,
    DatabaseLinkDelay,
    LostCommitReply,
    LateWrite,
    RepeatedIntents,
    ClientsCut,
}

impl Kind {
    /// These may strike while another fault is at work.
    const COMPANIONS: [Self; 7] = [
        Self::RedisWipe,
        Self::PeerLinkCut,
        Self::PeerLinkDelay,
        Self::DatabaseLinkCut,
        Self::DatabaseLinkDelay,
        Self::RepeatedIntents,
        Self::ClientsCut,
    ];

    /// The pause that it causes is reported, so it gets a calm cluster to itself.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Kill | Self::Terminate | Self::RollingRestart)
    }

    /// A freeze always outlasts the 3 s lease. Outages and cuts fall on either side of it.
    fn span_ms(self) -> RangeInclusive<usize> {
        match self {
            Self::Freeze => 4_000..=5_500,
            Self::PostgresCrash => 0..=4_000,
            Self::PeerLinkCut | Self::DatabaseLinkCut => 500..=5_000,
            Self::PeerLinkDelay | Self::DatabaseLinkDelay | Self::KillMidCommit => 1_000..=2_000,
            Self::LostCommitReply => 0..=2_500,
            _ => 0..=0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: Kind,
    pub node: usize,
    /// How long it lasts, if that is not up to the cluster.
    pub span: Duration,
    /// What a delayed link adds in each direction.
    pub delay: Duration,
    /// Whether a cut link loses its connections when it heals.
    pub resets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub fault: Fault,
    /// Strikes another node at the same time.
    pub companion: Option<Fault>,
}

/// Deals each of `kinds` once, in shuffled order, and then again: no run has to wait long for any of them.
/// An empty list stands for all.
pub fn rounds(seed: Seed, kinds: &[Kind]) -> impl Iterator<Item = Round> {
    let kinds = if kinds.is_empty() { Kind::value_variants() } else { kinds };
    let companions: Vec<_> =
        Kind::COMPANIONS.into_iter().filter(|kind| kinds.contains(kind)).collect();
    (0..).flat_map(move |deal| {
        let mut dice = seed.dice("faults", &[deal]);
        let mut kinds = kinds.to_vec();
        dice.shuffle(&mut kinds);
        kinds.into_iter().map(|kind| Round::draw(kind, &companions, &mut dice)).collect::<Vec<_>>()
    })
}

impl Round {
    fn draw(kind: Kind, companions: &[Kind], dice: &mut Dice) -> Self {
        let fault = Fault::draw(kind, dice.below(NODES), dice);
        let other_node = (fault.node + 1 + dice.below(NODES - 1)) % NODES;
        let companion = dice.pick(companions).filter(|_| !kind.is_timed() && dice.chance(1, 2));
        Self { fault, companion: companion.map(|&kind| Fault::draw(kind, other_node, dice)) }
    }
}

impl Fault {
    fn draw(kind: Kind, node: usize, dice: &mut Dice) -> Self {
        let (span, delay) = (draw_ms(kind.span_ms(), dice), draw_ms(50..=400, dice));
        Self { kind, node, span, delay, resets: dice.chance(1, 2) }
    }
}

fn draw_ms(range: RangeInclusive<usize>, dice: &mut Dice) -> Duration {
    let millis = range.start() + dice.below(range.end() - range.start() + 1);
    Duration::from_millis(millis as u64)
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Kind::{ClientsCut, PostgresCrash, RedisWipe, RepeatedIntents, RollingRestart};

        self.kind.fmt(f)?;
        if ![ClientsCut, PostgresCrash, RedisWipe, RepeatedIntents, RollingRestart]
            .contains(&self.kind)
        {
            write!(f, " of node-{}", self.node + 1)?;
        }
        if !self.span.is_zero() {
            write!(f, " for {:.1} s", self.span.as_secs_f64())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_rounds(seed: u64) -> Vec<Round> {
        rounds(Seed::from_number(seed), &[]).take(Kind::value_variants().len()).collect()
    }

    #[test]
    fn the_seed_decides_the_schedule() {
        assert_eq!(first_rounds(1), first_rounds(1));
        assert_ne!(first_rounds(1), first_rounds(2));
    }

    #[test]
    fn a_run_can_be_kept_to_some_kinds() {
        let chosen = [Kind::Freeze, Kind::RedisWipe];
        for Round { fault, companion } in rounds(Seed::from_number(1), &chosen).take(50) {
            assert!(chosen.contains(&fault.kind));
            assert!(companion.is_none_or(|other| other.kind == Kind::RedisWipe));
        }
    }

    #[test]
    fn every_kind_comes_before_any_comes_again_and_timed_ones_come_alone() {
        for seed in 0..50 {
            let mut rounds = first_rounds(seed);
            rounds.sort_by_key(|round| round.fault.kind);
            for (Round { fault, companion }, &kind) in
                rounds.into_iter().zip(Kind::value_variants())
            {
                assert_eq!(fault.kind, kind, "seed {seed}");
                assert!(companion.is_none_or(|other| !kind.is_timed() && other.node != fault.node));
            }
        }
    }
}
