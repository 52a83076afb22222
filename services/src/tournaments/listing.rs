//! The lists of events and of promotions.

use croupier_proto::v1::{self, ListTournamentsRequest, ListTournamentsResponse};
use croupier_vanguard::meta::Promotion;
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::failures::{self, Answer};
use crate::paging;
use crate::visit::Caller;

pub async fn events(
    pool: &PgPool,
    user: Uuid,
    request: ListTournamentsRequest,
) -> Answer<ListTournamentsResponse> {
    let size = paging::size(request.page_size);
    let sql = if request.mine { include_str!("list_own.sql") } else { include_str!("list.sql") };
    let mut rows: Vec<(Uuid, Vec<u8>)> = sqlx::query_as(sql)
        .bind(!request.ended)
        .bind(paging::parse_token(&request.page_token)?.unwrap_or(Uuid::max()))
        .bind(i64::from(size) + 1)
        .bind(user)
        .fetch_all(pool)
        .await?;
    let next_page_token = paging::cut(&mut rows, size, |(id, _)| *id);
    let summaries = rows.iter().map(|(_, summary)| v1::Tournament::decode(&summary[..]));
    let tournaments = summaries.collect::<Result<_, _>>().map_err(failures::internal)?;
    Ok(ListTournamentsResponse { tournaments, next_page_token })
}

pub fn promotions(caller: Caller<'_>, lang: &str) -> Answer<Vec<v1::Promotion>> {
    let describe = |it: &Promotion| v1::Promotion {
        id: it.id.clone(),
        name: it.name.get(lang).into(),
        in_force_until_ms: it.in_force_until(caller.now).unwrap_or_default().millis(),
        xp_percent: it.xp_percent(),
        clan: it.clan.clone().unwrap_or_default(),
        sets: it.sets.clone(),
        draft_gold: it.draft.map_or(0, |terms| terms.gold),
        draft_boosters: it.draft.map_or(0, |terms| terms.boosters),
    };
    Ok(caller.game()?.events().promotions.iter().map(describe).collect())
}
