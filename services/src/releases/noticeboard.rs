//! The service's status and each channel's minimum version. Each node keeps a copy, because they
//! are asked for most when the database is in trouble.

use std::convert::Infallible;
use std::time::Duration;

use croupier_proto::v1::{self, ReleaseChannel, ServiceState, Translated};
use parking_lot::Mutex;
use semver::Version;
use sqlx::PgPool;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::failures::{self, Answer};
use crate::{audit, translated};

const READ_EVERY: Duration = Duration::from_secs(2);
const READ_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Default, sqlx::FromRow)]
struct Reading {
    #[sqlx(try_from = "i32")]
    state: ServiceState,
    notice_en: String,
    notice_ru: String,
    has_unserved_shards: bool,
    stable_minimum: Option<String>,
    beta_minimum: Option<String>,
}

impl Reading {
    /// Announced maintenance explains whatever else is wrong. Otherwise the worst holds.
    fn state(&self, is_serving: bool) -> ServiceState {
        match self.state {
            ServiceState::Maintenance => ServiceState::Maintenance,
            _ if !is_serving => ServiceState::Outage,
            announced if self.has_unserved_shards => announced.max(ServiceState::Degraded),
            announced => announced.max(ServiceState::Operational),
        }
    }
}

pub struct Noticeboard {
    pool: PgPool,
    reading: Mutex<Reading>,
}

impl Noticeboard {
    pub fn new(pool: PgPool) -> Self {
        Self { pool, reading: Mutex::default() }
    }

    /// `is_serving` is this node's.
    pub fn status(&self, is_serving: bool) -> v1::GetServiceStatusResponse {
        let reading = self.reading.lock();
        let notice = Translated { en: reading.notice_en.clone(), ru: reading.notice_ru.clone() };
        let notice = Some(notice).filter(|notice| !notice.en.is_empty());
        v1::GetServiceStatusResponse { state: reading.state(is_serving).into(), notice }
    }

    pub fn minimum_version(&self, channel: ReleaseChannel) -> Option<Version> {
        let reading = self.reading.lock();
        let minimum = match channel {
            ReleaseChannel::Stable => &reading.stable_minimum,
            ReleaseChannel::Beta => &reading.beta_minimum,
            ReleaseChannel::Unspecified => return None,
        };
        minimum.as_ref()?.parse().ok()
    }

    /// If the database is away, the last reading stands.
    pub async fn catch_up(&self) {
        let select = sqlx::query_as(include_str!("noticeboard.sql"))
            .bind(i32::from(ReleaseChannel::Stable))
            .bind(i32::from(ReleaseChannel::Beta));
        if let Ok(Ok(reading)) = timeout(READ_TIMEOUT, select.fetch_one(&self.pool)).await {
            *self.reading.lock() = reading;
        }
    }

    pub async fn follow(&self) -> Infallible {
        loop {
            sleep(READ_EVERY).await;
            self.catch_up().await;
        }
    }
}

pub async fn set_notice(
    pool: &PgPool,
    staff: Uuid,
    request: v1::SetServiceNoticeRequest,
) -> Answer<()> {
    let state = request.state();
    if state == ServiceState::Unspecified {
        return Err(failures::bad_field("state", "given").into());
    }
    let notice = request.notice.map(|notice| translated::line("notice", Some(notice)));
    let Translated { en, ru } = notice.transpose()?.unwrap_or_default();
    let mut transaction = pool.begin().await?;
    let update =
        sqlx::query("UPDATE service_notice SET state = $1, notice_en = $2, notice_ru = $3");
    update.bind(i32::from(state)).bind(&en).bind(ru).execute(&mut *transaction).await?;
    let target = format!("{state:?}").to_lowercase();
    audit::record(&mut *transaction, Some(staff), "set_service_notice", &target, &en).await?;
    Ok(transaction.commit().await?)
}
