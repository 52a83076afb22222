//! Who meets whom: a pure function of the waiting tickets and the time.

use std::collections::BTreeSet;
use std::time::Duration;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::Profile;
use serde::Deserialize;
use uuid::Uuid;

use crate::queues::Ticket;

/// How many unpaired neighbours in rating are looked at on each side. It keeps a pass at n log n.
const NEIGHBOURS: usize = 16;

/// A queue's `pairing` in the configuration. The defaults are those of a ranked queue.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pairing {
    /// The rating gap that a player accepts at first, and after `widen_over`.
    pub window: u32,
    pub window_max: u32,
    #[serde(with = "humantime_serde")]
    pub widen_over: Duration,
    /// What another region adds to the gap at first. It fades to nothing over `widen_over`, as does the next.
    pub region_penalty: u32,
    /// The same for each 100 ms between two players' pings.
    pub ping_penalty: u32,
    /// How long both must have waited before they meet again at once.
    #[serde(with = "humantime_serde")]
    pub rematch_after: Duration,
    /// A player with fewer rated matches meets only such players, until they have waited `shield_for`.
    pub newcomer_matches: u32,
    #[serde(with = "humantime_serde")]
    pub shield_for: Duration,
    /// How long a player waits before they are offered a busier queue.
    #[serde(with = "humantime_serde")]
    pub suggest_after: Duration,
}

impl Default for Pairing {
    fn default() -> Self {
        Self {
            window: 100,
            window_max: 600,
            widen_over: Duration::from_secs(60),
            region_penalty: 200,
            ping_penalty: 100,
            rematch_after: Duration::from_secs(20),
            newcomer_matches: 0,
            shield_for: Duration::from_secs(90),
            suggest_after: Duration::from_secs(45),
        }
    }
}

impl Pairing {
    pub fn casual() -> Self {
        let rematch_after = Duration::from_secs(10);
        Self {
            window: 300,
            window_max: 1500,
            rematch_after,
            newcomer_matches: 10,
            ..Self::default()
        }
    }

    /// Pairs of indices into `tickets`, which are oldest first. Each, from the oldest, takes its best neighbour.
    pub fn pair(&self, tickets: &[&Ticket], now: Timestamp) -> Vec<[usize; 2]> {
        let key = |index: usize| (tickets[index].profile.rating as i64, index);
        let mut unpaired: BTreeSet<_> = (0..tickets.len()).map(key).collect();
        let mut pairs = Vec::new();
        for (index, ticket) in tickets.iter().enumerate() {
            if !unpaired.remove(&key(index)) {
                continue;
            }
            let below = unpaired.range(..key(index)).rev().take(NEIGHBOURS);
            let neighbours = below.chain(unpaired.range(key(index)..).take(NEIGHBOURS));
            let costs = neighbours
                .filter_map(|&(_, other)| Some((self.cost(ticket, tickets[other], now)?, other)));
            if let Some((_, other)) = costs.min() {
                unpaired.remove(&key(other));
                pairs.push([index, other]);
            }
        }
        pairs
    }

    /// `None` unless both accept the other.
    fn cost(&self, one: &Ticket, other: &Ticket, now: Timestamp) -> Option<u64> {
        let waited = |ticket: &Ticket| now.since(Timestamp::from_millis(ticket.queued_at_ms));
        let shorter_wait = waited(one).min(waited(other));
        let has_just_met = |it: &Profile, user: Uuid| it.last_opponent == user.as_bytes();
        let is_rematch =
            has_just_met(&one.profile, other.user_id) || has_just_met(&other.profile, one.user_id);
        let is_new = |ticket: &Ticket| ticket.profile.matches < self.newcomer_matches;
        let is_shielded =
            |it: &Ticket, from| is_new(it) && !is_new(from) && waited(it) < self.shield_for;
        if (is_rematch && shorter_wait < self.rematch_after)
            || is_shielded(one, other)
            || is_shielded(other, one)
        {
            return None;
        }
        let widened = shorter_wait.div_duration_f64(self.widen_over).min(1.0);
        let window = f64::from(self.window)
            + widened * f64::from(self.window_max.saturating_sub(self.window));
        let gap = (one.profile.rating - other.profile.rating).abs();
        let cost = gap + (1.0 - widened) * self.distance(&one.profile, &other.profile);
        (cost <= window).then_some(cost as u64)
    }

    /// What a client has not reported does not count.
    fn distance(&self, one: &Profile, other: &Profile) -> f64 {
        let is_abroad =
            one.region != other.region && !one.region.is_empty() && !other.region.is_empty();
        let ping_gap = if one.ping_ms == 0 || other.ping_ms == 0 {
            0
        } else {
            one.ping_ms.abs_diff(other.ping_ms)
        };
        f64::from(self.region_penalty * u32::from(is_abroad))
            + f64::from(self.ping_penalty) * f64::from(ping_gap) / 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticket(rating: f64) -> Ticket {
        let profile = Profile { rating, matches: 50, ..Profile::default() };
        Ticket { user_id: Uuid::new_v4(), entry: Vec::new(), profile, queued_at_ms: 0 }
    }

    fn with(rating: f64, change: impl FnOnce(&mut Profile)) -> Ticket {
        let mut ticket = ticket(rating);
        change(&mut ticket.profile);
        ticket
    }

    /// The second at which the two meet, if they do within ten minutes.
    fn meet_after(pairing: &Pairing, one: &Ticket, other: &Ticket) -> Option<u64> {
        (0..600).find(|second| {
            !pairing.pair(&[one, other], Timestamp::from_millis(second * 1000)).is_empty()
        })
    }

    #[test]
    fn the_window_widens_from_100_to_600_over_a_minute() {
        let waits = [100.0, 101.0, 350.0, 600.0, 601.0]
            .map(|gap| meet_after(&Pairing::default(), &ticket(1500.0), &ticket(1500.0 + gap)));
        assert_eq!(waits, [Some(0), Some(1), Some(30), Some(60), None]);
        assert_eq!(meet_after(&Pairing::casual(), &ticket(1500.0), &ticket(1800.0)), Some(0));
        let latecomer = Ticket { queued_at_ms: 100_000, ..ticket(1850.0) };
        assert_eq!(meet_after(&Pairing::default(), &ticket(1500.0), &latecomer), Some(130));
    }

    #[test]
    fn region_and_ping_count_at_first_and_then_fade() {
        let from = |rating, region: &str, ping_ms| {
            with(rating, |it| (it.region, it.ping_ms) = (region.into(), ping_ms))
        };
        let (pairing, home) = (Pairing::default(), from(1500.0, "eu", 20));
        let others = [
            from(1500.0, "eu", 40),
            from(1500.0, "", 0),
            from(1500.0, "us", 20),
            from(1500.0, "us", 210),
            from(2100.0, "us", 220),
        ];
        assert_eq!(
            others.map(|other| meet_after(&pairing, &home, &other)),
            [0, 0, 9, 20, 60].map(Some)
        );
        let choice = [&home, &from(1500.0, "us", 20), &from(1560.0, "eu", 20)];
        assert_eq!(pairing.pair(&choice, Timestamp::from_millis(15_000)), [[0, 2]]);
        assert_eq!(pairing.pair(&choice, Timestamp::from_millis(50_000)), [[0, 1]]);
    }

    #[test]
    fn a_rematch_must_wait() {
        let kai = ticket(1500.0);
        let aichi = with(1500.0, |it| it.last_opponent = kai.user_id.into());
        assert_eq!(meet_after(&Pairing::default(), &kai, &aichi), Some(20));
        assert_eq!(
            Pairing::default().pair(&[&kai, &aichi, &ticket(1580.0)], Timestamp::default()),
            [[0, 2]]
        );
    }

    #[test]
    fn casual_shields_a_players_first_ten_matches() {
        let after = |matches| with(1500.0, |it| it.matches = matches);
        let waits = [(0, 9), (9, 10), (10, 500)]
            .map(|(one, other)| meet_after(&Pairing::casual(), &after(one), &after(other)));
        assert_eq!(waits, [0, 90, 0].map(Some));
        assert_eq!(meet_after(&Pairing::default(), &after(0), &after(500)), Some(0));
    }

    #[test]
    fn in_a_crowd_nobody_is_paired_twice_or_beyond_their_window_and_few_are_left() {
        let mut random = fastrand::Rng::with_seed(1);
        let crowd: Vec<_> = (0..2000).map(|_| ticket(1000.0 + 1000.0 * random.f64())).collect();
        let pairs =
            Pairing::default().pair(&crowd.iter().collect::<Vec<_>>(), Timestamp::default());
        assert_eq!(pairs.iter().flatten().collect::<BTreeSet<_>>().len(), 2 * pairs.len());
        assert!(
            pairs
                .iter()
                .all(|&[a, b]| (crowd[a].profile.rating - crowd[b].profile.rating).abs() <= 100.0)
        );
        assert!(pairs.len() >= 995, "{}", pairs.len());
    }
}
