//! Quests, the battle pass, grades and achievements: paying what is earned, and showing where a player stands.

pub mod cosmetics;

use croupier_engine::Timestamp;
use croupier_proto::v1::{
    self, BattlePass, GetProgressResponse, Goal, LedgerEntry, ListAchievementsResponse,
};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::achievements::{Achievement, Deed};
use croupier_vanguard::meta::progression::{Progress, Quest, Source};
use croupier_vanguard::meta::{Milestone, Prize};
use sqlx::PgPool;
use sqlx::types::Json;

use crate::failures::Answer;
use crate::ledger::{Changes, Kind, XP};
use crate::visit::{Caller, Visit};

impl Visit<'_> {
    /// Counts deeds that were done `at` a time and paid `xp`, and pays all that they earn.
    pub(crate) async fn advance(
        &mut self,
        deeds: Vec<Deed>,
        xp: u32,
        at: Timestamp,
    ) -> Answer<Vec<LedgerEntry>> {
        let (game, mut entries) = (self.caller.game()?, Vec::new());
        for award in self.player.progress.advance(game, deeds, xp, at) {
            let kind = match award.source {
                Source::Quest => Kind::QUEST,
                Source::PassLevel => Kind::PASS_LEVEL,
                Source::Grade => Kind::GRADE,
                Source::Achievement => Kind::ACHIEVEMENT,
            };
            let changes = gains(&award.prizes, game).gain(XP, award.xp);
            entries.push(self.post(kind, &award.reference, changes).await?);
        }
        let update = sqlx::query("UPDATE players SET progress = $2 WHERE user_id = $1");
        update
            .bind(self.caller.user)
            .bind(Json(&self.player.progress))
            .execute(&mut *self.db)
            .await?;
        Ok(entries)
    }
}

fn gains(prizes: &[&Prize], game: &Vanguard) -> Changes {
    prizes.iter().fold(Changes::default(), |changes, prize| changes.gain_prize(prize, game))
}

pub(crate) fn goals(milestones: &[Milestone], game: &Vanguard) -> Vec<Goal> {
    let goal =
        |it: &Milestone| Goal { at: it.at.into(), prize: gains(&[&it.prize], game).into_amounts() };
    milestones.iter().map(goal).collect()
}

async fn load(pool: &PgPool, caller: Caller<'_>) -> sqlx::Result<Progress> {
    let sql =
        "SELECT CASE progress_version WHEN 1 THEN progress END FROM players WHERE user_id = $1";
    sqlx::query_scalar(sql).bind(caller.user).fetch_one(pool).await.map(|Json(progress)| progress)
}

pub async fn get(pool: &PgPool, caller: Caller<'_>) -> Answer<GetProgressResponse> {
    let (game, progress) = (caller.game()?, load(pool, caller).await?);
    let rules = game.progression();
    let quest = |quest: &Quest| {
        let tally = progress.quest(quest, caller.now);
        let (needed, resets_at_ms) = (quest.matches, tally.ends_at.millis());
        let played = tally.count.min(needed.into()) as u32;
        v1::Quest { id: quest.id.clone(), played, needed, xp: quest.xp, resets_at_ms }
    };
    let tally = progress.pass(&rules.pass, caller.now);
    let level = rules.pass.level(tally.count);
    let goal =
        |(level, at)| Goal { at, prize: gains(&rules.pass.prizes_of(level), game).into_amounts() };
    let pass = BattlePass {
        xp: tally.count,
        level,
        levels: (1..=rules.pass.last_level()).zip(rules.pass.thresholds()).map(goal).collect(),
        next_level: (1..).zip(rules.pass.thresholds()).nth(level as usize).map(goal),
        ends_at_ms: tally.ends_at.millis(),
    };
    Ok(GetProgressResponse {
        xp: progress.xp,
        grade: progress.grade,
        grades: goals(&rules.grades, game),
        quests: rules.quests.iter().map(quest).collect(),
        pass: Some(pass),
    })
}

pub async fn achievements(
    pool: &PgPool,
    caller: Caller<'_>,
    lang: &str,
) -> Answer<ListAchievementsResponse> {
    let (game, progress) = (caller.game()?, load(pool, caller).await?);
    let describe = |it: &Achievement| {
        let tally = progress.achievement(&it.id);
        (!it.hidden || tally.paid > 0).then(|| v1::Achievement {
            id: it.id.clone(),
            name: it.name.get(lang).into(),
            count: tally.count,
            steps: goals(&it.steps, game),
            steps_done: tally.paid,
        })
    };
    let achievements: Vec<_> = game.achievements().iter().filter_map(describe).collect();
    let hidden = (game.achievements().len() - achievements.len()) as u32;
    Ok(ListAchievementsResponse { achievements, hidden })
}
