//! Agent tokens: what lets a user's program speak to one of their instances, until they revoke it.

use croupier_engine::AgentId;
use croupier_proto::v1;
use sha2::{Digest, Sha256};
use sqlx::{FromRow, PgPool};
use uuid::Uuid;

use crate::failures::{Answer, not_found, one_line, parse_id, unmet};
use crate::matches;
use crate::tokens::random_bytes;

const TOKENS_PER_INSTANCE_MAX: i32 = 8;
const NAME_CHARS_MAX: usize = 40;
/// Names the format's version, and lets a secret scanner know a token.
const PREFIX: &str = "croupier_agent1_";

/// Whom a token stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Bearer {
    pub token_id: Uuid,
    pub user_id: Uuid,
    pub match_id: Uuid,
    agent: i32,
}

impl Bearer {
    pub fn agent(self) -> AgentId {
        AgentId(self.agent.unsigned_abs())
    }
}

#[derive(FromRow)]
struct Listed {
    id: Uuid,
    name: String,
    created_at_ms: i64,
    last_used_at_ms: Option<i64>,
}

impl From<Listed> for v1::AgentToken {
    fn from(token: Listed) -> Self {
        Self {
            token_id: token.id.to_string(),
            name: token.name,
            created_at_ms: token.created_at_ms.unsigned_abs(),
            last_used_at_ms: token.last_used_at_ms.unwrap_or_default().unsigned_abs(),
        }
    }
}

pub async fn create(
    pool: &PgPool,
    user: Uuid,
    request: &v1::CreateAgentTokenRequest,
    takes_hooks: impl Fn(&str) -> bool,
) -> Answer<v1::CreateAgentTokenResponse> {
    let match_id = parse_id("match_id", &request.match_id)?;
    let name = one_line("name", &request.name, NAME_CHARS_MAX)?;
    let roster = matches::roster(pool, match_id).await?;
    let roster = roster.filter(|roster| roster.user_ids.contains(&user) && !roster.is_over);
    let roster = roster.ok_or_else(|| not_found("MATCH_NOT_FOUND", "you have no such instance"))?;
    if !takes_hooks(&roster.game) {
        return Err(unmet("TAKES_NO_HOOKS", format!("{} has no use for agents", roster.game)));
    }

    let secret = format!("{PREFIX}{}", hex::encode(random_bytes::<32>()));
    let mut transaction = pool.begin().await?;
    // Two calls at once would pick the same free id.
    let lock = sqlx::query("SELECT FROM seats WHERE match_id = $1 FOR NO KEY UPDATE");
    lock.bind(match_id).execute(&mut *transaction).await?;
    let created: Option<Listed> = sqlx::query_as(include_str!("create.sql"))
        .bind(Uuid::new_v4())
        .bind(user)
        .bind(match_id)
        .bind(name)
        .bind(hash(&secret))
        .bind(TOKENS_PER_INSTANCE_MAX)
        .fetch_optional(&mut *transaction)
        .await?;
    transaction.commit().await?;
    let full = format!("an instance may have {TOKENS_PER_INSTANCE_MAX} tokens; revoke one first");
    let token = created.ok_or_else(|| unmet("TOO_MANY_TOKENS", full))?;
    Ok(v1::CreateAgentTokenResponse { token: Some(token.into()), secret })
}

pub async fn list(pool: &PgPool, user: Uuid, match_id: &str) -> Answer<Vec<v1::AgentToken>> {
    let match_id = parse_id("match_id", match_id)?;
    let select = sqlx::query_as(include_str!("list.sql")).bind(user).bind(match_id);
    let tokens: Vec<Listed> = select.fetch_all(pool).await?;
    Ok(tokens.into_iter().map(Into::into).collect())
}

pub async fn revoke(pool: &PgPool, user: Uuid, token_id: &str) -> Answer<()> {
    let delete = sqlx::query("DELETE FROM agent_tokens WHERE id = $1 AND user_id = $2");
    delete.bind(parse_id("token_id", token_id)?).bind(user).execute(pool).await?;
    Ok(())
}

/// `None` unless `secret` is a token, not revoked, for an instance of `game`.
pub async fn authenticate(pool: &PgPool, secret: &str, game: &str) -> sqlx::Result<Option<Bearer>> {
    if !secret.starts_with(PREFIX) {
        return Ok(None);
    }
    let select = sqlx::query_as(include_str!("authenticate.sql")).bind(hash(secret)).bind(game);
    select.fetch_optional(pool).await
}

pub async fn is_revoked(pool: &PgPool, bearer: Bearer) -> sqlx::Result<bool> {
    let sql = "SELECT NOT EXISTS (SELECT FROM agent_tokens WHERE id = $1)";
    sqlx::query_scalar(sql).bind(bearer.token_id).fetch_one(pool).await
}

fn hash(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}
