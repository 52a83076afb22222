//! A team's XP and rating. A member's actor or the weekly job writes down what is earned, and the team's adds it up.

use croupier_engine::{SeatResult, Timestamp};
use croupier_proto::v1::TeamEventKind as Kind;
use croupier_vanguard::meta::{Summary, TeamRules};
use sqlx::PgConnection;
use uuid::Uuid;

use super::log::{self, Entry};
use crate::cluster::Lease;
use crate::failures::Answer;
use crate::jobs::{self, Job};
use crate::territories;
use crate::visit::Visit;

#[derive(sqlx::FromRow)]
struct Allegiance {
    team_id: Uuid,
    target: Option<String>,
    /// The match is a board that the user played for the team.
    is_squad: bool,
}

impl Visit<'_> {
    /// For a match that pays. It counts for the team that the user is in as it is settled, and for that week.
    pub(crate) async fn contribute(
        &mut self,
        match_id: Uuid,
        opponent: Uuid,
        played: &Summary,
    ) -> Answer<()> {
        let (user, game, now) = (self.caller.user, self.caller.game()?, self.caller.now);
        let select = sqlx::query_as(include_str!("allegiance.sql")).bind(user).bind(opponent);
        let allegiance = select.bind(match_id).fetch_optional(&mut *self.db).await?;
        let Some(Allegiance { team_id, target, is_squad }) = allegiance else { return Ok(()) };

        let (week, mut control) = (territories::hold_week_open(self.db, now).await?, 0);
        if let Some(target) = target.filter(|_| played.result == SeatResult::Win) {
            let count = sqlx::query_scalar(include_str!("wins_over.sql")).bind(team_id).bind(week);
            let wins: i64 = count.bind(user).bind(opponent).fetch_one(&mut *self.db).await?;
            if wins < game.map().wins_per_opponent.into() {
                control = game.map().control_for_win(played.kind, is_squad);
                territories::add_control(self.db, (week, &target, team_id), control, now).await?;
            }
        }
        sqlx::query(include_str!("contribute.sql"))
            .bind(user)
            .bind(match_id)
            .bind(team_id)
            .bind(opponent)
            .bind(week)
            .bind(game.teams().xp_for(played.result, is_squad).cast_signed())
            .bind(control.cast_signed())
            .execute(&mut *self.db)
            .await?;
        Ok(jobs::enqueue(&mut *self.db, Job::CreditTeam(team_id)).await?)
    }
}

/// Adds all that the team has earned and not yet been given, so a repeat of it adds nothing.
pub async fn credit(lease: &Lease, team: Uuid, rules: &TeamRules, now: Timestamp) -> Answer<()> {
    let credited = async {
        let mut transaction = lease.begin().await?;
        add_up(&mut transaction, team, rules, now).await?;
        Ok(transaction.commit().await?)
    };
    lease.in_time(credited).await
}

async fn add_up(db: &mut PgConnection, team: Uuid, rules: &TeamRules, at: Timestamp) -> Answer<()> {
    let lock = sqlx::query_scalar("SELECT xp FROM teams WHERE id = $1 FOR NO KEY UPDATE");
    let before: i64 = lock.bind(team).fetch_one(&mut *db).await?;
    let (after, won): (i64, Vec<String>) =
        sqlx::query_as(include_str!("credit.sql")).bind(team).fetch_one(&mut *db).await?;
    let [before, after] = [before, after].map(|xp| rules.level(xp.unsigned_abs()));
    let mut deeds: Vec<_> = won.into_iter().map(|id| (Kind::TerritoryWon, id)).collect();
    deeds.extend((before + 1..=after).map(|level| (Kind::LevelReached, level.to_string())));
    for (kind, detail) in deeds {
        let entry = Entry { team, at, kind, actor: None, subject: None, detail: &detail };
        log::append(db, &entry).await?;
    }
    Ok(())
}
