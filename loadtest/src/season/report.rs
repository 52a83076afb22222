//! What a season came to, and whether the books agree with what was played.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use anyhow::Result;
use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::Profile;
use croupier_services::ledger::{self, Kind};
use croupier_services::ranking::seasons;
use croupier_services::visit::Caller;
use croupier_vanguard::Vanguard;
use prost::Message;
use serde::Serialize;
use sqlx::PgPool;
use uuid::Uuid;

use super::evening::{Played, Player};
use super::{MATCHES_A_DAY, Options};

/// Five matches at even odds pay 112.5, and the first win 20.
const GOLD_A_DAY_ESTIMATE: f64 = 132.0;
const PROBLEMS_MAX: usize = 20;

#[derive(Serialize)]
pub struct Report {
    players: usize,
    matches: usize,
    fewest_matches: u32,
    /// Tickets that found no opponent in three minutes.
    gave_up: u32,
    wait_s: Percentiles,
    rating_gap: Percentiles,
    /// Spearman's, between rating and true skill.
    rank_correlation: f64,
    /// For five matches: from the matches and the first win, the design's estimate of that, and from all sources.
    gold_per_day: f64,
    gold_per_day_estimate: f64,
    gold_per_day_with_prizes: f64,
    /// Players by the tier that they ended in, and by the one that they begin the next season in.
    tiers: BTreeMap<String, u32>,
    tiers_after_reset: BTreeMap<String, u32>,
    standings_open_at_crash: i64,
    rewards_missed: usize,
    rewards_doubled: usize,
    pub problems: Vec<String>,
}

#[derive(Serialize)]
struct Percentiles {
    p50: f64,
    p90: f64,
    p99: f64,
    max: f64,
}

impl Percentiles {
    fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            let rank = (values.len() * percent).div_ceil(100).saturating_sub(1);
            values.get(rank).copied().unwrap_or_default().round()
        };
        Self { p50: at(50), p90: at(90), p99: at(99), max: at(100) }
    }
}

#[derive(sqlx::FromRow)]
struct End {
    user_id: Uuid,
    rating: f64,
    stars: i32,
    wins: i32,
    matches: i32,
    season_gold: Vec<i64>,
}

impl Report {
    pub(super) async fn compile(
        options: &Options,
        pool: &PgPool,
        now: Timestamp,
        players: &HashMap<Uuid, Player>,
        evenings: &[Played],
        standings_open_at_crash: i64,
    ) -> Result<Self> {
        let ends: Vec<End> = sqlx::query_as(include_str!("ends.sql")).fetch_all(pool).await?;
        let gold: HashMap<String, i64> =
            sqlx::query_as(include_str!("gold.sql")).fetch_all(pool).await?.into_iter().collect();
        let results: Vec<_> = evenings.iter().flat_map(|evening| &evening.matches).collect();
        let days = 2.0 * results.len() as f64 / f64::from(MATCHES_A_DAY);
        let of_matches: i64 =
            [Kind::MATCH_REWARD, Kind::FIRST_WIN].iter().filter_map(|kind| gold.get(kind.0)).sum();
        let waits = evenings.iter().flat_map(|evening| &evening.waits);
        let mut report = Self {
            players: players.len(),
            matches: results.len(),
            fewest_matches: players.values().map(|player| player.matches).min().unwrap_or_default(),
            gave_up: evenings.iter().map(|evening| evening.gave_up).sum(),
            wait_s: Percentiles::of(waits.map(|wait| wait.as_secs_f64()).collect()),
            rating_gap: Percentiles::of(rating_gaps(pool).await?),
            rank_correlation: spearman(
                &ends
                    .iter()
                    .map(|end| [end.rating, players[&end.user_id].skill])
                    .collect::<Vec<_>>(),
            ),
            gold_per_day: of_matches as f64 / days,
            gold_per_day_estimate: GOLD_A_DAY_ESTIMATE,
            gold_per_day_with_prizes: gold.values().sum::<i64>() as f64 / days,
            tiers: BTreeMap::new(),
            tiers_after_reset: BTreeMap::new(),
            standings_open_at_crash,
            rewards_missed: players.len()
                - ends.iter().filter(|end| !end.season_gold.is_empty()).count(),
            rewards_doubled: ends.iter().filter(|end| end.season_gold.len() > 1).count(),
            problems: ledger::audit::run(pool).await?.examples,
        };
        let (game, mut wins) = (Vanguard::new(), HashMap::<_, i32>::new());
        results.iter().for_each(|[winner, _]| *wins.entry(*winner).or_default() += 1);
        for end in &ends {
            let played = (
                wins.get(&end.user_id).copied().unwrap_or_default(),
                players[&end.user_id].matches.cast_signed(),
            );
            let caller = Caller {
                user: end.user_id,
                vanguard: Some(&game),
                settings: &Default::default(),
                now,
            };
            report.check_player(pool, caller, end, played).await?;
        }
        report.judge(options);
        Ok(report)
    }

    async fn check_player(
        &mut self,
        pool: &PgPool,
        caller: Caller<'_>,
        end: &End,
        played: (i32, i32),
    ) -> Result<()> {
        let ladder = caller.game()?.ladder();
        let tier = &ladder.tiers[ladder.rank(end.stars.unsigned_abs()).tier];
        let next = seasons::rank(pool, caller, "").await?.rank.unwrap_or_default();
        let is_right = played == (end.wins, end.matches)
            && end.season_gold == [i64::from(tier.prize.gold)]
            && next.total_stars == ladder.after_resets(end.stars.unsigned_abs(), 1);
        if !is_right && self.problems.len() < PROBLEMS_MAX {
            self.problems.push(format!("the record, reward or reset of {} is wrong", end.user_id));
        }
        *self.tiers.entry(tier.id.clone()).or_default() += 1;
        *self.tiers_after_reset.entry(next.tier).or_default() += 1;
        Ok(())
    }

    fn judge(&mut self, options: &Options) {
        let checks = [
            (
                self.rewards_missed + self.rewards_doubled == 0,
                "a season's reward was missed or doubled",
            ),
            (self.fewest_matches >= options.matches, "somebody did not get their matches"),
            (self.rank_correlation >= options.correlation, "ratings track skill too loosely"),
            (
                (1..self.players as i64).contains(&self.standings_open_at_crash),
                "the crash missed the turn",
            ),
        ];
        self.problems
            .extend(checks.into_iter().filter(|(holds, _)| !holds).map(|(_, what)| what.into()));
    }
}

async fn rating_gaps(pool: &PgPool) -> Result<Vec<f64>> {
    let select = sqlx::query_scalar::<_, Vec<Vec<u8>>>(
        "SELECT array_agg(profile) FROM seats GROUP BY match_id",
    );
    let rating = |profile: &[u8]| anyhow::Ok(Profile::decode(profile)?.rating);
    select
        .fetch_all(pool)
        .await?
        .iter()
        .map(|seats| Ok((rating(&seats[0])? - rating(&seats[1])?).abs()))
        .collect()
}

/// For values without ties.
fn spearman(pairs: &[[f64; 2]]) -> f64 {
    let ranks = [0, 1].map(|side| {
        let mut order: Vec<_> = (0..pairs.len()).collect();
        order.sort_by(|&a, &b| pairs[a][side].total_cmp(&pairs[b][side]));
        let mut ranks = vec![0.0; pairs.len()];
        order.into_iter().enumerate().for_each(|(rank, index)| ranks[index] = rank as f64);
        ranks
    });
    let squares: f64 = ranks[0].iter().zip(&ranks[1]).map(|(a, b)| (a - b).powi(2)).sum();
    let count = pairs.len() as f64;
    1.0 - 6.0 * squares / (count * (count * count - 1.0))
}

impl fmt::Display for Percentiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p50 {}, p90 {}, p99 {}, max {}", self.p50, self.p90, self.p99, self.max)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} players, {} matches, at least {} each",
            self.players, self.matches, self.fewest_matches
        )?;
        writeln!(f, "wait in seconds: {}; {} gave up", self.wait_s, self.gave_up)?;
        writeln!(f, "rating gap: {}", self.rating_gap)?;
        writeln!(f, "rank correlation of rating and skill: {:.3}", self.rank_correlation)?;
        let (gold, with_prizes) = (self.gold_per_day, self.gold_per_day_with_prizes);
        writeln!(
            f,
            "gold for five matches: {gold:.1} (estimated {GOLD_A_DAY_ESTIMATE}), {with_prizes:.1} with all prizes"
        )?;
        writeln!(f, "tiers: {:?}, reset to {:?}", self.tiers, self.tiers_after_reset)?;
        let (open, missed, doubled) =
            (self.standings_open_at_crash, self.rewards_missed, self.rewards_doubled);
        writeln!(
            f,
            "crash with {open} standings open: {missed} rewards missed, {doubled} doubled"
        )?;
        self.problems.iter().try_for_each(|problem| writeln!(f, "  {problem}"))?;
        f.write_str(if self.problems.is_empty() { "passed" } else { "FAILED" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rank_correlation_looks_at_order_alone() {
        assert_eq!(spearman(&[[1.0, 10.0], [2.0, 11.0], [3.0, 900.0]]), 1.0);
        assert_eq!(spearman(&[[1.0, 3.0], [2.0, 2.0], [3.0, 1.0]]), -1.0);
        assert_eq!(spearman(&[[1.0, 1.0], [2.0, 3.0], [3.0, 2.0]]), 0.5);
    }
}
