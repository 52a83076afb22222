//! What a large simulation must show. These were fixed before the numbers were tuned.

use super::Report;
use crate::proto::Ending;

/// Fewer games say too little, and are not held to the bounds.
pub const GAMES_MIN: u64 = 1_000;
const LAWS_MIN: u64 = 10_000;
/// In points of win rate: of planning over greed, and of greed over chance.
const MARGIN_MIN: u64 = 20;

/// Each bound that the report is outside of.
pub fn broken(report: &Report) -> Vec<String> {
    let wins = |bot| report.bots.get(bot).map_or(0, |record| record.win_percent);
    let (planner, greedy, random) = (wins("planner"), wins("greedy"), wins("random"));
    let range = &report.expressive_range;
    let mut family_shares = range.tiers.values().flat_map(|tier| tier.family_percent.values());
    let mut endings = Ending::ALL.into_iter().filter(|&ending| ending != Ending::NewGame);
    let bounds = [
        ((70..=95).contains(&planner), "the planner wins 70% to 95% of its runs"),
        (planner >= greedy + MARGIN_MIN, "the planner is 20 points ahead of the greedy bot"),
        (greedy >= random + MARGIN_MIN, "the greedy bot is 20 points ahead of the random one"),
        (random <= 25, "the random bot wins at most 25% of its runs"),
        (endings.all(|it| report.endings.contains_key(it.code())), "all five endings are reached"),
        ((5..=15).contains(&report.damage.median), "the median damage is 5 to 15"),
        (report.damage.p95 <= 25, "the 95th percentile of damage is at most 25"),
        (report.storylets_unplayed.is_empty(), "every storylet is played"),
        (range.laws >= LAWS_MIN, "at least 10,000 laws are measured"),
        (range.unfair_laws == 0, "every law is fair"),
        (range.useless_terms.is_empty(), "every term is in some viable recipe"),
        (family_shares.all(|&share| share <= 60), "no family has over 60% of a tier's recipes"),
        (report.longest_streaks.answer.longest < 3, "no answer comes three times running"),
        (report.longest_streaks.pressure.longest < 3, "no pressure comes three times running"),
    ];
    let broken = bounds.into_iter().filter(|(holds, _)| !holds);
    broken.map(|(_, bound)| format!("it is not so that {bound}")).collect()
}
