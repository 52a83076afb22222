//! Forgetting replays, chat and addresses when they are old enough.
//!
//! Every node sweeps, and passes over the rows that another has locked. No actor holds any of them.

use std::time::Duration;

use croupier_engine::Timestamp;
use serde::Deserialize;
use sqlx::PgPool;
use tokio::time::sleep;

use crate::tokens;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const SWEEP_EVERY: Duration = Duration::from_secs(10 * 60);
const ROWS_AT_ONCE: u32 = 1000;
/// Leaves the database to the players while a backlog is worked off.
const BETWEEN_BATCHES: Duration = Duration::from_millis(100);

/// The `[retention]` section of the configuration. `None` keeps for good.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RetentionSettings {
    #[serde(with = "humantime_serde")]
    pub replays: Option<Duration>,
    #[serde(with = "humantime_serde")]
    pub chat: Option<Duration>,
    /// And devices, from their last use.
    #[serde(with = "humantime_serde")]
    pub addresses: Duration,
}

impl Default for RetentionSettings {
    fn default() -> Self {
        Self { replays: None, chat: None, addresses: 90 * DAY }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("retention.{0} must be at least a day; `m` is minutes, and `M` months")]
pub struct TooShort(&'static str);

struct Rule {
    setting: &'static str,
    kept_for: Duration,
    /// Forgets up to `$2` rows from before `$1`.
    sql: &'static str,
}

pub struct Retention(Vec<Rule>);

impl Retention {
    pub fn new(settings: &RetentionSettings) -> Result<Self, TooShort> {
        let rules = [
            ("replays", settings.replays, include_str!("replays.sql")),
            ("chat", settings.chat, include_str!("chat.sql")),
            ("addresses", Some(settings.addresses), include_str!("sightings.sql")),
            ("addresses", Some(settings.addresses), include_str!("flags.sql")),
        ];
        let in_force = |(setting, span, sql): (_, Option<Duration>, _)| {
            span.map(|kept_for| Rule { setting, kept_for, sql })
        };
        let rules: Vec<Rule> = rules.into_iter().filter_map(in_force).collect();
        match rules.iter().find(|rule| rule.kept_for < DAY) {
            Some(rule) => Err(TooShort(rule.setting)),
            None => Ok(Self(rules)),
        }
    }

    pub async fn keep_sweeping(self, pool: PgPool) {
        loop {
            for rule in &self.0 {
                match rule.sweep(&pool).await {
                    Ok(0) => {}
                    Ok(rows) => tracing::info!(what = rule.setting, rows, "forgot what expired"),
                    Err(error) => tracing::warn!(what = rule.setting, %error, "could not sweep"),
                }
            }
            sleep(SWEEP_EVERY).await;
        }
    }
}

impl Rule {
    async fn sweep(&self, pool: &PgPool) -> sqlx::Result<u64> {
        let since_1970 = tokens::now().since(Timestamp::default());
        let before_ms = crate::database::millis(since_1970.saturating_sub(self.kept_for));
        let mut forgotten = 0;
        loop {
            let batch = sqlx::query(self.sql).bind(before_ms).bind(i64::from(ROWS_AT_ONCE));
            let rows = batch.execute(pool).await?.rows_affected();
            forgotten += rows;
            if rows < u64::from(ROWS_AT_ONCE) {
                return Ok(forgotten);
            }
            sleep(BETWEEN_BATCHES).await;
        }
    }
}
