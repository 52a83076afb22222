//! Team levels, and the award of territories.

use std::collections::BTreeSet;

use croupier_engine::{Seed, Timestamp};

use super::prelude::*;
use crate::meta::territories::Claim;

fn claim(team: char, territory: &str, control: u32) -> Claim<char> {
    let (territory, reached_at) = (territory.into(), Timestamp::from_millis(1000));
    Claim { territory, team, control, is_owner: false, reached_at }
}

/// Each territory with its winner and the gold that it pays.
fn awarded(claims: &[Claim<char>]) -> Vec<(&str, char, u32)> {
    let holdings = GAME.map().award(claims).into_iter();
    holdings.map(|it| (it.claim.territory.as_str(), it.claim.team, it.spoils.gold)).collect()
}

#[test]
fn ten_levels_raise_the_member_limit() {
    let at = |xp| (GAME.teams().level(xp), GAME.teams().members_max(xp));
    assert_eq!([0, 999, 1000, u64::MAX].map(at), [(1, 10), (1, 10), (2, 12), (10, 50)]);
}

#[test]
fn a_team_keeps_its_three_best_at_falling_rewards_and_the_next_team_gets_the_rest() {
    let claims = [
        claim('a', "bell_tower", 900),
        claim('a', "ash_pass", 60),
        claim('a', "ember_throne", 100),
        claim('a', "white_citadel", 200),
        claim('b', "white_citadel", 195),
        claim('b', "bell_tower", 20),
    ];
    let expected = [
        ("white_citadel", 'a', 500),
        ("ember_throne", 'a', 350),
        ("ash_pass", 'a', 100),
        ("bell_tower", 'b', 100),
    ];
    assert_eq!(awarded(&claims), expected);
}

#[test]
fn too_little_control_wins_nothing_and_nor_does_a_territory_that_left_the_map() {
    assert_eq!(awarded(&[claim('a', "white_citadel", 99), claim('a', "atlantis", 999)]), []);
}

#[test]
fn a_tie_goes_to_the_owner_and_then_to_the_first_there() {
    let early = Claim { reached_at: Timestamp::default(), ..claim('b', "ash_pass", 50) };
    let mut claims = vec![claim('a', "ash_pass", 50), early];
    assert_eq!(awarded(&claims), [("ash_pass", 'b', 250)]);
    claims.push(Claim { is_owner: true, ..claim('c', "ash_pass", 50) });
    assert_eq!(awarded(&claims), [("ash_pass", 'c', 250)]);
}

#[test]
fn no_order_of_claims_changes_the_award_or_breaks_its_limits() {
    for seed in 0..100 {
        let (mut dice, mut claims) = (Seed::from_number(seed).dice("claims", &[]), Vec::new());
        for territory in GAME.map().territories() {
            for team in 'a'..='e' {
                claims.push(claim(team, &territory.id, 25 * dice.below(7) as u32));
            }
        }
        let mut shuffled = claims.clone();
        dice.shuffle(&mut shuffled);
        let holdings = awarded(&claims);
        assert_eq!(holdings, awarded(&shuffled), "seed {seed}");
        let territories: BTreeSet<_> = holdings.iter().map(|it| it.0).collect();
        assert_eq!(territories.len(), holdings.len(), "seed {seed}");
        for team in 'a'..='e' {
            assert!(holdings.iter().filter(|it| it.1 == team).count() <= 3, "seed {seed}");
        }
    }
}
