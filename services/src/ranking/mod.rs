//! How good a player is, and how far up they have come: hidden ratings, ranks, seasons and leaderboards.

pub mod leaderboard;
mod ratings;
pub mod seasons;

use croupier_proto::v1;
use croupier_vanguard::meta::ladder::Ladder;

fn describe(ladder: &Ladder, total_stars: u32) -> v1::Rank {
    let rank = ladder.rank(total_stars);
    let tier = ladder.tiers[rank.tier].id.clone();
    v1::Rank { tier, division: rank.division, stars: rank.stars, total_stars }
}
