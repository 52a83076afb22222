//! What a finished Vanguard match brings each of its players, exactly once.

use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Seat, SeatResult};
use croupier_proto::v1::{self, Settlement};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::{MatchKind, Reward, Summary, Unpaid};
use croupier_vanguard::proto::EndReason;
use prost::Message;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::cluster::Lease;
use crate::failures::{self, Answer, not_found};
use crate::ledger::{Changes, GOLD, Kind, XP};
use crate::visit::{Caller, Visit};
use crate::{decks, metrics};

/// What a match by invitation has in place of a queue's name.
pub const PRIVATE_QUEUE: &str = "private";
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(sqlx::FromRow)]
struct Finished {
    queue: String,
    seat: i16,
    deck_id: Option<Uuid>,
    #[sqlx(try_from = "i64")]
    ended_at_ms: u64,
    archive: Option<Vec<u8>>,
}

impl Finished {
    fn summary(&self) -> Answer<Summary> {
        let Some(archive) = &self.archive else { return Ok(Summary::no_contest()) };
        let archive = Archive::from_bytes(archive).map_err(failures::internal)?;
        Ok(Summary::of(&archive, Seat(self.seat as u8), self.queue == PRIVATE_QUEUE))
    }
}

/// Does nothing if the match is settled already, or is of another game.
pub async fn settle(lease: &Lease, caller: Caller<'_>, match_id: Uuid) -> Answer<()> {
    let settled = async {
        let mut transaction = lease.begin().await?;
        let mut visit = Visit::begin(&mut transaction, caller).await?;
        let select = sqlx::query_as(include_str!("unsettled.sql")).bind(caller.user).bind(match_id);
        let Some(finished) = select.bind(Vanguard::ID).fetch_optional(&mut *visit.db).await? else {
            return Ok(());
        };
        let settlement = visit.settle(match_id, &finished).await?;
        let posted = visit.posted;
        transaction.commit().await?;
        metrics::posted(&posted);
        metrics::settled(settlement.unpaid());
        Ok(())
    };
    lease.in_time(settled).await
}

impl Visit<'_> {
    async fn settle(&mut self, match_id: Uuid, finished: &Finished) -> Answer<Settlement> {
        let (economy, played) = (self.caller.game()?.economy(), finished.summary()?);
        let (reference, ended_at_ms) = (match_id.to_string(), finished.ended_at_ms);
        let mut settlement =
            Settlement { match_id: reference.clone(), ended_at_ms, ..Default::default() };
        let mut first_win = None;
        match economy.reward(&played) {
            Ok(Reward { xp, gold }) => {
                let reward = Changes::default().gain(XP, xp).gain(GOLD, gold);
                settlement.payments.push(self.post(Kind::MATCH_REWARD, &reference, reward).await?);
                let day = (ended_at_ms / DAY_MS) as i32;
                if played.result == SeatResult::Win && !self.has_won_on(day).await? {
                    let bonus = Changes::default().gain(GOLD, economy.rewards.first_win_gold);
                    settlement.payments.push(self.post(Kind::FIRST_WIN, &reference, bonus).await?);
                    first_win = Some(day);
                }
            }
            Err(why) => settlement.set_unpaid(on_the_wire(why)),
        }
        if let (Some(deck), MatchKind::Public) = (finished.deck_id, played.kind) {
            decks::record_result(&mut *self.db, deck, played.result).await?;
        }
        if played.ending == EndReason::TutorialDone {
            let update = sqlx::query("UPDATE players SET tutorial_done = true WHERE user_id = $1");
            update.bind(self.caller.user).execute(&mut *self.db).await?;
        }
        sqlx::query(include_str!("record.sql"))
            .bind(self.caller.user)
            .bind(match_id)
            .bind(settlement.unpaid() == v1::Unpaid::Unspecified)
            .bind(first_win)
            .bind(settlement.encode_to_vec())
            .execute(&mut *self.db)
            .await?;
        Ok(settlement)
    }

    async fn has_won_on(&mut self, day: i32) -> sqlx::Result<bool> {
        let sql = "SELECT EXISTS (SELECT FROM settlements WHERE user_id = $1 AND first_win = $2)";
        sqlx::query_scalar(sql).bind(self.caller.user).bind(day).fetch_one(&mut *self.db).await
    }
}

fn on_the_wire(why: Unpaid) -> v1::Unpaid {
    match why {
        Unpaid::NoContest => v1::Unpaid::NoContest,
        Unpaid::Private => v1::Unpaid::Private,
        Unpaid::Practice => v1::Unpaid::Practice,
        Unpaid::Conceded => v1::Unpaid::Conceded,
        Unpaid::Absent => v1::Unpaid::Absent,
        Unpaid::TooShort => v1::Unpaid::TooShort,
    }
}

fn decode(message: Vec<u8>) -> sqlx::Result<Settlement> {
    Settlement::decode(&*message).map_err(|error| sqlx::Error::Decode(error.into()))
}

pub async fn latest(db: impl PgExecutor<'_>, user: Uuid) -> sqlx::Result<Option<Settlement>> {
    let sql = "SELECT message FROM settlements WHERE user_id = $1 ORDER BY settled_at DESC LIMIT 1";
    sqlx::query_scalar(sql).bind(user).fetch_optional(db).await?.map(decode).transpose()
}

pub async fn get(pool: &PgPool, user: Uuid, match_id: &str) -> Answer<Settlement> {
    let sql = "SELECT message FROM settlements WHERE user_id = $1 AND match_id = $2";
    let select = sqlx::query_scalar(sql).bind(user).bind(failures::parse_id("match_id", match_id)?);
    let missing = || not_found("NOT_SETTLED", "you have no settlement of that match, or none yet");
    Ok(decode(select.fetch_optional(pool).await?.ok_or_else(missing)?)?)
}
