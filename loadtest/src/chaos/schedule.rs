//! Which faults come in which order. All of it follows from the seed.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use croupier_engine::{Dice, Seed};

use super::cluster::NODES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    pub const ALL: [Self; 15] = [
        Self::Kill,
        Self::KillMidCommit,
        Self::Freeze,
        Self::Terminate,
        Self::RollingRestart,
        Self::PostgresCrash,
        Self::RedisWipe,
        Self::PeerLinkCut,
        Self::PeerLinkDelay,
        Self::DatabaseLinkCut,
        Self::DatabaseLinkDelay,
        Self::LostCommitReply,
        Self::LateWrite,
        Self::RepeatedIntents,
        Self::ClientsCut,
    ];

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

    pub fn name(self) -> &'static str {
        match self {
            Self::Kill => "kill",
            Self::KillMidCommit => "kill_mid_commit",
            Self::Freeze => "freeze",
            Self::Terminate => "terminate",
            Self::RollingRestart => "rolling_restart",
            Self::PostgresCrash => "postgres_crash",
            Self::RedisWipe => "redis_wipe",
            Self::PeerLinkCut => "peer_link_cut",
            Self::PeerLinkDelay => "peer_link_delay",
            Self::DatabaseLinkCut => "database_link_cut",
            Self::DatabaseLinkDelay => "database_link_delay",
            Self::LostCommitReply => "lost_commit_reply",
            Self::LateWrite => "late_write",
            Self::RepeatedIntents => "repeated_intents",
            Self::ClientsCut => "clients_cut",
        }
    }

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

/// Deals every kind once, in shuffled order, and then again: no run has to wait long for any of them.
pub fn rounds(seed: Seed) -> impl Iterator<Item = Round> {
    (0..).flat_map(move |deal| {
        let mut dice = seed.dice("faults", &[deal]);
        let mut kinds = Kind::ALL;
        dice.shuffle(&mut kinds);
        kinds.map(|kind| Round::draw(kind, &mut dice))
    })
}

impl Round {
    fn draw(kind: Kind, dice: &mut Dice) -> Self {
        let fault = Fault::draw(kind, dice.below(NODES), dice);
        let companion = (!kind.is_timed() && dice.chance(1, 2)).then(|| {
            let other_node = (fault.node + 1 + dice.below(NODES - 1)) % NODES;
            Fault::draw(Kind::COMPANIONS[dice.below(Kind::COMPANIONS.len())], other_node, dice)
        });
        Self { fault, companion }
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Kind::{ClientsCut, PostgresCrash, RedisWipe, RepeatedIntents, RollingRestart};

        f.write_str(self.kind.name())?;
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
        rounds(Seed::from_number(seed)).take(Kind::ALL.len()).collect()
    }

    #[test]
    fn the_seed_decides_the_schedule() {
        assert_eq!(first_rounds(1), first_rounds(1));
        assert_ne!(first_rounds(1), first_rounds(2));
    }

    #[test]
    fn every_kind_comes_before_any_comes_again_and_timed_ones_come_alone() {
        for seed in 0..50 {
            let mut rounds = first_rounds(seed);
            rounds.sort_by_key(|round| round.fault.kind);
            for (Round { fault, companion }, kind) in rounds.into_iter().zip(Kind::ALL) {
                assert_eq!(fault.kind, kind, "seed {seed}");
                assert!(companion.is_none_or(|other| !kind.is_timed() && other.node != fault.node));
            }
        }
    }
}
