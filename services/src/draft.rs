//! Draft Runs. A run's pool is its own: it never joins the collection, and so never becomes dust.

use croupier_engine::SeatResult;
use croupier_proto::v1::{
    DraftRun, GetDraftRunResponse, LedgerEntry, RetireDraftRunRequest, RetireDraftRunResponse,
    SetDraftDeckRequest, SetDraftDeckResponse, StartDraftRunRequest, StartDraftRunResponse,
};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::Cards;
use sqlx::types::Json;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::decks::{self, lines};
use crate::failures::{Answer, unmet};
use crate::ledger::{Changes, DRAFT_PASS, GOLD, Kind};
use crate::progress;
use crate::tokens::random_bytes;
use crate::visit::{Caller, Change, Visit};

#[derive(sqlx::FromRow)]
pub(crate) struct Run {
    pub id: Uuid,
    #[sqlx(json)]
    pool: Cards,
    #[sqlx(json)]
    pub deck: Cards,
    wins: i32,
    losses: i32,
}

impl Run {
    async fn under_way(db: impl PgExecutor<'_>, user: Uuid) -> sqlx::Result<Option<Self>> {
        let sql = "SELECT id, pool, deck, wins, losses FROM draft_runs WHERE user_id = $1 AND NOT is_over";
        sqlx::query_as(sql).bind(user).fetch_optional(db).await
    }

    fn describe(&self, game: &Vanguard) -> DraftRun {
        DraftRun {
            run_id: self.id.to_string(),
            pool: lines(&self.pool),
            basics: lines(&game.draft_basics()),
            deck: lines(&self.deck),
            wins: self.wins.unsigned_abs(),
            losses: self.losses.unsigned_abs(),
        }
    }
}

pub async fn get(pool: &PgPool, caller: Caller<'_>) -> Answer<GetDraftRunResponse> {
    let game = caller.game()?;
    let (run, rules) = (Run::under_way(pool, caller.user).await?, game.draft());
    let (run, prizes) = (run.map(|run| run.describe(game)), progress::goals(&rules.prizes, game));
    let gold = game.draft_terms(caller.now).gold;
    Ok(GetDraftRunResponse { run, gold, format: rules.format.clone(), prizes })
}

impl Visit<'_> {
    pub(crate) async fn draft_run(&mut self) -> Answer<Run> {
        let run = Run::under_way(&mut *self.db, self.caller.user).await?;
        run.ok_or_else(|| unmet("NO_DRAFT_RUN", "start a Draft Run first"))
    }

    /// A win counts only if it was paid, so that two players cannot hand each other a run by conceding.
    pub(crate) async fn count_for_run(
        &mut self,
        run: Uuid,
        result: SeatResult,
        is_paid: bool,
    ) -> Answer<Vec<LedgerEntry>> {
        let (game, has_won) = (self.caller.game()?, result == SeatResult::Win && is_paid);
        let sql = "UPDATE draft_runs SET wins = wins + $2, losses = losses + $3, is_over = wins + $2 >= $4
                   WHERE id = $1 AND NOT is_over RETURNING wins";
        let count = sqlx::query_scalar::<_, i32>(sql).bind(run).bind(i32::from(has_won));
        let count = count
            .bind(i32::from(result == SeatResult::Loss))
            .bind(game.draft().wins_to_finish().cast_signed());
        let wins = count.fetch_optional(&mut *self.db).await?.filter(|_| has_won);
        let Some(reached) = game.draft().prizes.iter().find(|it| Some(it.at.cast_signed()) == wins)
        else {
            return Ok(Vec::new());
        };
        let prize = Changes::default().gain_prize(&reached.prize, game);
        Ok(vec![self.post(Kind::DRAFT_PRIZE, &format!("{run}/{}", reached.at), prize).await?])
    }
}

impl Change for StartDraftRunRequest {
    type Reply = StartDraftRunResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (game, user) = (visit.caller.game()?, visit.caller.user);
        if Run::under_way(&mut *visit.db, user).await?.is_some() {
            return Err(unmet("DRAFT_RUN_UNDER_WAY", "finish or retire your run first"));
        }
        let terms = game.draft_terms(visit.caller.now);
        let dealt = game.draft_pool(&random_bytes::<32>(), terms.boosters);
        let dealt =
            dealt.and_then(|pool| Some((game.suggest_draft_deck(&pool, visit.caller.now)?, pool)));
        let closed = || unmet("DRAFT_CLOSED", "this server's content makes no Draft deck");
        let ((deck, pool), id) = (dealt.ok_or_else(closed)?, Uuid::now_v7());
        let (asset, price) = if self.use_pass { (DRAFT_PASS, 1) } else { (GOLD, terms.gold) };
        let entry = visit
            .post(Kind::DRAFT_ENTRY, &id.to_string(), Changes::default().spend(asset, price))
            .await?;
        let insert =
            sqlx::query("INSERT INTO draft_runs (id, user_id, pool, deck) VALUES ($1, $2, $3, $4)");
        insert
            .bind(id)
            .bind(user)
            .bind(Json(&pool))
            .bind(Json(&deck))
            .execute(&mut *visit.db)
            .await?;
        let run = Run { id, pool, deck, wins: 0, losses: 0 };
        Ok(StartDraftRunResponse { run: Some(run.describe(game)), entry: Some(entry) })
    }
}

impl Change for SetDraftDeckRequest {
    type Reply = SetDraftDeckResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (game, run) = (visit.caller.game()?, visit.draft_run().await?);
        let (deck, mut offered) = (decks::cards_of(self.deck, game)?, game.draft_basics());
        for (code, count) in &run.pool {
            *offered.entry(code.clone()).or_default() += count;
        }
        decks::require_within(&deck, &offered, "")?;
        if let Some(problem) =
            game.check_deck(&game.draft().format, &deck, "", visit.caller.now)?.first()
        {
            return Err(unmet("DECK_NOT_LEGAL", &problem.message));
        }
        let update = sqlx::query("UPDATE draft_runs SET deck = $2 WHERE id = $1").bind(run.id);
        update.bind(Json(&deck)).execute(&mut *visit.db).await?;
        Ok(SetDraftDeckResponse { run: Some(Run { deck, ..run }.describe(game)) })
    }
}

impl Change for RetireDraftRunRequest {
    type Reply = RetireDraftRunResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let update = sqlx::query("UPDATE draft_runs SET is_over = true WHERE id = $1");
        update.bind(visit.draft_run().await?.id).execute(&mut *visit.db).await?;
        Ok(RetireDraftRunResponse {})
    }
}
