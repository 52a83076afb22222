//! The journal writer by itself, so that a test decides what shares a batch.

use std::time::Duration;

use croupier_engine::{Entry, Input, Timestamp};
use croupier_services::cluster::{Incarnation, Lease, Registration, Shard, StoreError};
use croupier_services::journal::Journal;
use futures_util::future::join_all;
use uuid::Uuid;

use crate::support::Cluster;

const SHARDS: usize = 3;

struct Writer {
    cluster: Cluster,
    journal: Journal,
    leases: Vec<Lease>,
}

impl Writer {
    async fn start() -> Self {
        let cluster = Cluster::with(0, &[]).await;
        let minute = Duration::from_secs(60);
        let registration = Registration {
            name: "writer".into(),
            address: "127.0.0.1:1".into(),
            rules: Vec::new(),
            database: cluster.postgres.url().parse().unwrap(),
            connections: 2,
            lease: 10 * minute,
            renew_every: minute,
            commit_timeout: minute,
            commit_interval: Duration::ZERO,
        };
        let incarnation = Incarnation::begin(registration).await.unwrap();
        let shards: Vec<_> = Shard::all().take(SHARDS).collect();
        let leases = incarnation.claim(&shards).await.unwrap();
        Self { cluster, journal: Journal::start(incarnation), leases }
    }

    /// The first entry of each match, which is under the lease of its number's remainder. The writer shares
    /// this thread, so they all go in one batch.
    async fn append(&self, matches: &[usize]) -> Vec<bool> {
        let appends = matches.iter().map(|&number| {
            let entry = Entry { position: 1, at: Timestamp::default(), input: Input::Start };
            self.journal.append(&self.leases[number % SHARDS], id(number), entry)
        });
        let is_written = |outcome| match outcome {
            Ok(()) => true,
            Err(StoreError::Fenced) => false,
            Err(other) => panic!("{other}"),
        };
        join_all(appends).await.into_iter().map(is_written).collect()
    }

    async fn stored(&self) -> Vec<Uuid> {
        let matches = sqlx::query_scalar("SELECT match_id FROM journal ORDER BY match_id");
        matches.fetch_all(&self.cluster.database).await.unwrap()
    }
}

fn id(number: usize) -> Uuid {
    Uuid::from_u128(number as u128)
}

#[tokio::test]
async fn an_entry_whose_position_is_taken_fails_alone() {
    let writer = Writer::start().await;
    assert_eq!(writer.append(&[1, 4]).await, [true, true]);
    assert_eq!(writer.append(&[0, 1, 2]).await, [true, false, true]);
    assert_eq!(writer.stored().await, [0, 1, 2, 4].map(id));
}

#[tokio::test]
async fn a_shard_under_a_new_epoch_loses_its_entries_and_no_others() {
    let writer = Writer::start().await;
    let raise = sqlx::query("UPDATE shards SET epoch = epoch + 1 WHERE shard = $1");
    raise.bind(writer.leases[1].shard()).execute(&writer.cluster.database).await.unwrap();
    assert_eq!(writer.append(&[0, 1, 2, 3, 4]).await, [true, false, true, true, false]);
    assert_eq!(writer.stored().await, [0, 2, 3].map(id));
}

#[tokio::test]
async fn a_node_that_the_database_takes_for_dead_writes_nothing() {
    let writer = Writer::start().await;
    let expire = sqlx::query("UPDATE nodes SET expires_at = now()");
    expire.execute(&writer.cluster.database).await.unwrap();
    assert_eq!(writer.append(&[0, 1, 2]).await, [false; 3]);
    assert!(writer.stored().await.is_empty());
}
