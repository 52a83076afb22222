//! The weekly job.
//!
//! One transaction settles a week: its row, whose key lets that happen once, the owners, and a job for everyone who
//! is owed something. Each job's actor then pays in a transaction of its own. So a crash at any point leaves either
//! a week that is still due or jobs that are, and whoever takes over goes on from there.

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::{Done, PayTerritories};
use croupier_vanguard::meta::territories::{Holding, Map};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::claims;
use crate::calendar::Week;
use crate::cluster::Lease;
use crate::failures::Answer;
use crate::ledger::{Changes, DUST, GOLD, Kind};
use crate::teams::{Badge, news};
use crate::visit::{Change, Visit};

/// The owner of this id's shard runs the job.
pub const MAP_ID: Uuid = Uuid::nil();

/// The oldest week that has ended and is not settled.
async fn due_week(db: &mut PgConnection, now: Timestamp) -> sqlx::Result<Option<Week>> {
    let next: Option<Week> =
        sqlx::query_scalar(include_str!("next_week.sql")).fetch_one(db).await?;
    Ok(next.filter(|&week| week < Week::of(now)))
}

pub async fn is_due(pool: &PgPool, now: Timestamp) -> sqlx::Result<bool> {
    let mut db = pool.acquire().await?;
    Ok(due_week(&mut db, now).await?.is_some())
}

/// Settles the oldest week that is due, if there is one, and returns it.
pub async fn settle(lease: &Lease, map: &Map, now: Timestamp) -> Answer<Option<Week>> {
    let settled = async {
        let mut transaction = lease.begin().await?;
        // Waits for the wins that are being counted, and for an earlier attempt whose outcome is unknown.
        let lock = sqlx::query("LOCK TABLE territory_weeks IN EXCLUSIVE MODE");
        lock.execute(&mut *transaction).await?;
        let Some(week) = due_week(&mut transaction, now).await? else { return Ok(None) };
        award(&mut transaction, map, week, now).await?;
        transaction.commit().await?;
        Ok(Some(week))
    };
    lease.in_time(settled).await
}

async fn award(db: &mut PgConnection, map: &Map, week: Week, now: Timestamp) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO territory_weeks (week, settled_ms) VALUES ($1, $2)");
    insert.bind(week).bind(now.millis().cast_signed()).execute(&mut *db).await?;
    let claims = claims::read(db, map, week, None).await?.claims;
    for Holding { claim, spoils } in map.award(&claims) {
        sqlx::query(include_str!("hold.sql"))
            .bind(week)
            .bind(&claim.territory)
            .bind(claim.team)
            .bind(claim.control.cast_signed())
            .bind(spoils.gold.cast_signed())
            .bind(spoils.dust.cast_signed())
            .bind(spoils.xp.cast_signed())
            .bind(spoils.rating.cast_signed())
            .execute(&mut *db)
            .await?;
    }
    sqlx::query(include_str!("owe.sql")).bind(week).execute(db).await.map(drop)
}

#[derive(sqlx::FromRow)]
struct Payout {
    #[sqlx(flatten)]
    team: Badge,
    week: Week,
    #[sqlx(try_from = "i32")]
    gold: u32,
    #[sqlx(try_from = "i32")]
    dust: u32,
}

impl Change for PayTerritories {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Done> {
        let user = visit.caller.user;
        let claim = sqlx::query_as(include_str!("claim_payouts.sql")).bind(user);
        let payouts: Vec<Payout> = claim.fetch_all(&mut *visit.db).await?;
        for Payout { team, week, gold, dust } in payouts {
            let reward = Changes::default().gain(GOLD, gold).gain(DUST, dust);
            visit.post(Kind::TERRITORY_REWARD, &week.to_string(), reward).await?;
            news::send(visit.db, user, "territory_reward", None, &team).await?;
        }
        Ok(Done {})
    }
}
