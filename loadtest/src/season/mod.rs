//! `croupier-load season`: a ranked season on real actors and Postgres. Only the matches' outcomes are drawn.

mod drawn;
mod evening;
mod house;
mod report;

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier::local::{Postgres, Redis};
use croupier_proto::v1::ClaimStarterRequest;
use croupier_services::calendar::{Calendar, Season};
use croupier_services::database;
use futures_util::{StreamExt, TryStreamExt, stream};
use sqlx::PgPool;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use self::evening::{Evening, Played, Player, insist};
use self::house::House;
pub use self::report::Report;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const EVENING_BEGINS: Duration = Duration::from_secs(18 * 60 * 60);
const MATCHES_A_DAY: u32 = 5;
/// The shortest month has as many.
const DAYS_MAX: u32 = 28;
const SKILL_MEAN: f64 = 1500.0;
const SKILL_DEVIATION: f64 = 250.0;
/// Nothing that is awaited takes this long unless it is stuck.
const STANDSTILL_LIMIT: Duration = Duration::from_secs(300);
const OPEN_STANDINGS: &str = "SELECT count(*) FROM standings WHERE NOT is_closed";

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// Decides the skills and the outcomes.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many players there are.
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(10..=100_000))]
    pub players: u32,
    /// The matches of each, at five a day.
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(5..=100))]
    pub matches: u32,
    /// The run fails if ratings and true skills have a lower rank correlation.
    #[arg(long, default_value_t = 0.85, allow_negative_numbers = true)]
    pub correlation: f64,
}

/// A standard normal number, by Box and Muller's method.
pub(crate) fn normal(random: &mut fastrand::Rng) -> f64 {
    (-2.0 * (1.0 - random.f64()).ln()).sqrt() * (TAU * random.f64()).cos()
}

pub async fn run(options: &Options) -> Result<Report> {
    let folder = tempfile::Builder::new().prefix("croupier-season-").tempdir()?;
    let (postgres_folder, redis_folder) =
        (folder.path().join("postgres"), folder.path().join("redis"));
    let (mut postgres, redis) =
        tokio::try_join!(Postgres::start(&postgres_folder), Redis::start(&redis_folder))?;
    let pool = database::pool(postgres.url().parse()?, 4);
    // Only the node crashes here, never the machine, so waiting for the disk would prove nothing.
    sqlx::query("ALTER SYSTEM SET synchronous_commit = off").execute(&pool).await?;
    sqlx::query("SELECT pg_reload_conf()").execute(&pool).await?;
    database::MIGRATOR.run(&pool).await?;

    let calendar = Calendar::default();
    let season = Season::of(calendar.now()).next();
    let house = House::open(&postgres.url(), &redis.url(), &calendar).await?;
    let mut random = fastrand::Rng::with_seed(options.seed);
    let mut players = enrol(&house, &pool, options.players, &mut random).await?;
    let mut evenings = Vec::new();
    for day in 0..DAYS_MAX {
        let needy: Vec<_> =
            players.values().filter(|it| it.matches < options.matches).map(|it| it.id).collect();
        if needy.is_empty() {
            break;
        }
        calendar.advance((season.begins_at() + DAY * day + EVENING_BEGINS).since(calendar.now()));
        let present = company(&players, &needy, &mut random);
        // A connection dies with the runtime that opened it, and an evening runs on the node's.
        let (database, random) = (database::pool(postgres.url().parse()?, 4), random.fork());
        let evening = |node| Evening {
            node,
            database,
            random,
            players: present,
            matches_each: MATCHES_A_DAY,
        };
        let played: Played = house.run(|node| evening(node).play()).await?;
        for user in played.matches.iter().flatten() {
            players.entry(*user).and_modify(|player| player.matches += 1);
        }
        eprintln!("{season}-{:02}: {} matches", day + 1, played.matches.len());
        evenings.push(played);
    }
    until_at_most(&pool, "SELECT count(*) FROM jobs", 0).await?;

    let open_at_crash = crash_in_mid_turn(house, &pool, season.next()).await?;
    eprintln!("the node crashed with {open_at_crash} standings to close");
    calendar.advance(3 * DAY);
    let house = House::open(&postgres.url(), &redis.url(), &calendar).await?;
    until_at_most(&pool, OPEN_STANDINGS, 0).await?;
    drop(house);

    let report =
        Report::compile(options, &pool, calendar.now(), &players, &evenings, open_at_crash).await;
    postgres.stop().await;
    report
}

async fn enrol(
    house: &House,
    pool: &PgPool,
    count: u32,
    random: &mut fastrand::Rng,
) -> Result<HashMap<Uuid, Player>> {
    let ids = crate::sign_up(pool, count).await?;
    let claim = ClaimStarterRequest {
        idempotency_key: "starter".into(),
        trial_deck: "TD01".into(),
        skip_tutorial: true,
    };
    let claimants = stream::iter(ids.clone());
    house
        .run(|node| {
            let claims = claimants.map(move |id| {
                let (node, claim) = (node.clone(), claim.clone());
                async move { anyhow::Ok(insist(|| node.change(id, claim.clone())).await.map(drop)?) }
            });
            claims.buffer_unordered(8).try_collect::<()>()
        })
        .await?;
    let player =
        |id| (id, Player { id, skill: SKILL_MEAN + SKILL_DEVIATION * normal(random), matches: 0 });
    Ok(ids.into_iter().map(player).collect())
}

/// Those who still need matches, and if they are few, enough others for them to find opponents.
fn company(
    players: &HashMap<Uuid, Player>,
    needy: &[Uuid],
    random: &mut fastrand::Rng,
) -> Vec<Player> {
    let mut all: Vec<_> = players.values().copied().collect();
    random.shuffle(&mut all);
    all.sort_by_cached_key(|player| !needy.contains(&player.id));
    all.truncate(needy.len().max(players.len().min(200)));
    all
}

/// A lock on one standing holds the turn up there, so that it cannot be over before the crash.
async fn crash_in_mid_turn(house: House, pool: &PgPool, next: Season) -> Result<i64> {
    let mut barrier = pool.begin().await?;
    sqlx::query("SELECT FROM standings LIMIT 1 FOR UPDATE").execute(&mut *barrier).await?;
    let all: i64 = sqlx::query_scalar(OPEN_STANDINGS).fetch_one(pool).await?;
    let calendar = house.node.calendar();
    calendar.advance((next.begins_at() + EVENING_BEGINS).since(calendar.now()));
    until_at_most(pool, OPEN_STANDINGS, all - (all / 2).min(100)).await?;
    drop(house);
    Ok(sqlx::query_scalar(OPEN_STANDINGS).fetch_one(pool).await?)
}

async fn until_at_most(pool: &PgPool, count: &'static str, most: i64) -> Result<()> {
    let poll = async {
        while sqlx::query_scalar::<_, i64>(count).fetch_one(pool).await? > most {
            sleep(Duration::from_millis(5)).await;
        }
        Ok(())
    };
    timeout(STANDSTILL_LIMIT, poll).await.with_context(|| format!("stuck at: {count}"))?
}
