//! What a finished Vanguard match brings each of its players, exactly once.

use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Seat, SeatResult, Timestamp};
use croupier_proto::cluster::v1::Profile;
use croupier_proto::v1::{self, Settlement};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::achievements::{Deed, DeedKind, Fact};
use croupier_vanguard::meta::{MatchKind, Reward, Stakes, Summary, Unpaid};
use croupier_vanguard::proto::EndReason;
use prost::Message;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::cluster::Lease;
use crate::failures::{self, Answer, not_found};
use crate::ledger::{Changes, GOLD, Kind, XP};
use crate::visit::{Caller, Visit};
use crate::{decks, metrics};

#[derive(sqlx::FromRow)]
struct Finished {
    stakes: String,
    seat: i16,
    /// A saved deck, or a Draft Run.
    deck_id: Option<Uuid>,
    #[sqlx(try_from = "i64")]
    ended_at_ms: u64,
    archive: Option<Vec<u8>>,
    opponent: Option<Uuid>,
    opponent_profile: Option<Vec<u8>>,
}

impl Finished {
    fn summary(&self) -> Answer<Summary> {
        // During an upgrade, a newer node may have made the match. Its job is then tried again.
        let unknown = || failures::unavailable(format!("no stakes {}", self.stakes));
        let stakes =
            Stakes::ALL.into_iter().find(|it| it.code() == self.stakes).ok_or_else(unknown)?;
        let Some(archive) = &self.archive else { return Ok(Summary::no_contest(stakes)) };
        let archive = Archive::from_bytes(archive).map_err(failures::internal)?;
        Ok(Summary::of(&archive, Seat(self.seat as u8), stakes))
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
        let (game, played) = (self.caller.game()?, finished.summary()?);
        let ended_at_ms = finished.ended_at_ms;
        let mut settlement =
            Settlement { match_id: match_id.to_string(), ended_at_ms, ..Default::default() };
        let reward = game.reward(&played);
        if played.is_rated() {
            self.rank(finished, &played, &mut settlement).await?;
        }
        self.tally(&played).await?;
        if let Some(opponent) = finished.opponent {
            self.record_deck(match_id, opponent, &played, Timestamp::from_millis(ended_at_ms))
                .await?;
        }
        let mut first_win = None;
        match reward {
            Ok(reward) => first_win = self.pay(&played, reward, &mut settlement).await?,
            Err(why) => settlement.set_unpaid(on_the_wire(why)),
        }
        if reward == Err(Unpaid::Tournament) {
            let (deeds, ended_at) =
                (vec![game.deed_of(&played)], Timestamp::from_millis(ended_at_ms));
            settlement.payments.extend(self.advance(deeds, 0, ended_at).await?);
        }
        if let (Ok(_) | Err(Unpaid::Tournament), Some(opponent)) = (reward, finished.opponent) {
            self.contribute(match_id, opponent, &played).await?;
        }
        match (finished.deck_id.filter(|_| played.is_rated()), played.kind) {
            (Some(run), MatchKind::Versus(Stakes::Draft)) => {
                settlement
                    .payments
                    .extend(self.count_for_run(run, played.result, reward.is_ok()).await?);
            }
            (Some(deck), _) => decks::record_result(&mut *self.db, deck, played.result).await?,
            (None, _) => {}
        }
        if played.ending == EndReason::TutorialDone {
            let update = sqlx::query("UPDATE players SET tutorial_done = true WHERE user_id = $1");
            update.bind(self.caller.user).execute(&mut *self.db).await?;
            let deeds = vec![Deed::new(DeedKind::Tutorial, [])];
            settlement.payments.extend(self.advance(deeds, 0, self.caller.now).await?);
        }
        sqlx::query(include_str!("record.sql"))
            .bind(self.caller.user)
            .bind(match_id)
            .bind(reward.is_ok())
            .bind(first_win)
            .bind(settlement.encode_to_vec())
            .execute(&mut *self.db)
            .await?;
        Ok(settlement)
    }

    /// A concession counts here even when it pays nobody, or a losing player could dodge their loss.
    async fn rank(
        &mut self,
        finished: &Finished,
        played: &Summary,
        settlement: &mut Settlement,
    ) -> Answer<()> {
        let (Some(opponent), Some(profile)) = (finished.opponent, &finished.opponent_profile)
        else {
            return Ok(());
        };
        let profile = Profile::decode(&profile[..]).map_err(failures::internal)?;
        let rating = self.rate(&played.format, (opponent, &profile), played.result).await?;
        if played.kind == MatchKind::Versus(Stakes::Ranked) {
            let ended_at = Timestamp::from_millis(finished.ended_at_ms);
            let (before, after) =
                self.climb(&played.format, played.result, rating, ended_at).await?;
            (settlement.rank_before, settlement.rank_after) = (Some(before), Some(after));
        }
        Ok(())
    }

    /// Returns the day, if this was its first win.
    async fn pay(
        &mut self,
        played: &Summary,
        Reward { xp, gold }: Reward,
        settlement: &mut Settlement,
    ) -> Answer<Option<i32>> {
        let (game, Settlement { match_id, ended_at_ms, payments, rank_after, .. }) =
            (self.caller.game()?, settlement);
        let xp = game.promoted_xp(xp, &played.entry, None, Timestamp::from_millis(*ended_at_ms));
        payments.push(
            self.post(
                Kind::MATCH_REWARD,
                match_id,
                Changes::default().gain(XP, xp).gain(GOLD, gold),
            )
            .await?,
        );
        let day = Timestamp::from_millis(*ended_at_ms).day() as i32;
        let is_first_win = played.result == SeatResult::Win && !self.has_won_on(day).await?;
        if is_first_win {
            let bonus = Changes::default().gain(GOLD, game.economy().rewards.first_win_gold);
            payments.push(self.post(Kind::FIRST_WIN, match_id, bonus).await?);
        }
        let mut deed = game.deed_of(played);
        let tier = rank_after.as_ref().map(|rank| game.ladder().rank(rank.total_stars).tier as u32);
        deed.facts.extend(tier.map(|tier| (Fact::Tier, tier)));
        payments.extend(self.advance(vec![deed], xp, Timestamp::from_millis(*ended_at_ms)).await?);
        Ok(is_first_win.then_some(day))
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
        Unpaid::Tournament => v1::Unpaid::Tournament,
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
