//! The gauges that come from the database. They are read on a timer, however often a node is scraped.

use std::time::Duration;

use croupier_services::telemetry::instruments::{IntGauge, gauge, gauges};
use croupier_services::vitals::{self, Vitals};
use sqlx::PgPool;
use tokio::time::{sleep, timeout};

const READ_EVERY: Duration = Duration::from_secs(5);

/// While the database does not answer, the gauges keep their last values.
pub(crate) async fn keep_reading(pool: PgPool) {
    let answers = gauge("croupier_database_up", "1 if the last reading of the database succeeded.");
    let gauges = Gauges::new();
    loop {
        let reading = timeout(READ_EVERY, vitals::read(&pool)).await;
        answers.set(matches!(reading, Ok(Ok(_))).into());
        match reading {
            Ok(Ok(vitals)) => gauges.set(&vitals),
            Ok(Err(error)) => tracing::warn!(%error, "could not read the database's vitals"),
            Err(_) => tracing::warn!("could not read the database's vitals in time"),
        }
        sleep(READ_EVERY).await;
    }
}

struct Gauges {
    jobs_due: IntGauge,
    jobs_resting: IntGauge,
    job_delay: IntGauge,
    matches_parked: IntGauge,
    database_size: IntGauge,
    transaction_age: IntGauge,
    multixact_age: IntGauge,
}

impl Gauges {
    fn new() -> Self {
        let jobs = gauges("croupier_jobs", "Jobs that are due, or out of attempts.", &["state"]);
        let ages = gauges("croupier_database_id_age", "Age of the oldest unfrozen id.", &["kind"]);
        Self {
            jobs_due: jobs.with_label_values(&["due"]),
            jobs_resting: jobs.with_label_values(&["resting"]),
            job_delay: gauge("croupier_job_delay_seconds", "How late the oldest due job is."),
            matches_parked: gauge("croupier_matches_parked", "Matches that cannot be run."),
            database_size: gauge("croupier_database_size_bytes", "The database's size on disk."),
            transaction_age: ages.with_label_values(&["transaction"]),
            multixact_age: ages.with_label_values(&["multixact"]),
        }
    }

    fn set(&self, vitals: &Vitals) {
        self.jobs_due.set(vitals.jobs_due);
        self.jobs_resting.set(vitals.jobs_resting);
        self.job_delay.set(vitals.job_delay_seconds);
        self.matches_parked.set(vitals.matches_parked);
        self.database_size.set(vitals.database_bytes);
        self.transaction_age.set(vitals.transaction_age);
        self.multixact_age.set(vitals.multixact_age);
    }
}
