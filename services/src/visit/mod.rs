//! One user's transaction. Their actor runs one at a time, and a lock on their row holds even across a failover.

pub mod receipts;

use croupier_engine::{Message, Timestamp};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::progression::Progress;
use serde::Deserialize;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::failures::{Answer, not_found};
use crate::ledger::assets::Posted;

/// The `[economy]` section of the configuration.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EconomySettings {
    /// Gives test accounts everything.
    pub sandbox: bool,
    /// How a test account's login begins.
    pub sandbox_prefix: String,
    /// A share link is this and a deck code.
    pub share_url: String,
}

impl Default for EconomySettings {
    fn default() -> Self {
        Self {
            sandbox: false,
            sandbox_prefix: "test-".into(),
            share_url: "croupier://deck/".into(),
        }
    }
}

/// Whose request it is, and the rules that hold for it.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub user: Uuid,
    /// With its published content. `None` on a server without that game.
    pub vanguard: Option<&'a Vanguard>,
    pub settings: &'a EconomySettings,
    /// By the calendar.
    pub now: Timestamp,
}

impl<'a> Caller<'a> {
    pub fn game(&self) -> Answer<&'a Vanguard> {
        self.vanguard.ok_or_else(|| not_found("GAME_NOT_FOUND", "this server has no Vanguard"))
    }
}

#[derive(sqlx::FromRow)]
pub(crate) struct Player {
    pub login: String,
    pub login_folded: String,
    pub tutorial_done: bool,
    pub starter_deck: Option<String>,
    pub booster_seed: Vec<u8>,
    pub stocked_for: Option<String>,
    #[sqlx(json)]
    pub progress: Progress,
    pub rated_matches: i32,
    pub last_opponent: Option<Uuid>,
    pub is_deleted: bool,
}

pub struct Visit<'a> {
    pub(crate) db: &'a mut PgConnection,
    pub(crate) caller: Caller<'a>,
    /// As it was when the visit began.
    pub(crate) player: Player,
    /// For the metrics, once they are committed.
    pub(crate) posted: Vec<Posted>,
}

impl<'a> Visit<'a> {
    pub(crate) async fn begin(db: &'a mut PgConnection, caller: Caller<'a>) -> Answer<Self> {
        let lock = sqlx::query_as(include_str!("lock.sql")).bind(caller.user);
        let player = lock.fetch_optional(&mut *db).await?;
        let player =
            player.ok_or_else(|| not_found("ACCOUNT_NOT_FOUND", "there is no such account"))?;
        Ok(Self { db, caller, player, posted: Vec::new() })
    }
}

/// A request that a user's actor carries out, wholly or not at all. List it in [`crate::changes`].
pub trait Change: Message + Send + Sync {
    type Reply: prost::Message + Default;

    /// `None` for a change that needs no key, because a repeat of it does no harm.
    fn idempotency_key(&self) -> Option<&str>;

    /// What a repeat must have in common with the first request.
    fn fingerprint(&self) -> Vec<u8> {
        self.encode_to_vec()
    }

    fn apply(self, visit: &mut Visit<'_>) -> impl Future<Output = Answer<Self::Reply>> + Send;
}
