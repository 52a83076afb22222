//! The two ways in which a batch is written.

use sqlx::PgConnection;
use uuid::Uuid;

use super::Pending;
use crate::cluster::{Incarnation, Shard};

const NO_EPOCH: i64 = -1;

pub(super) enum Written {
    All,
    Only(Vec<Uuid>),
}

impl Written {
    pub fn includes(&self, match_id: Uuid) -> bool {
        match self {
            Self::All => true,
            Self::Only(matches) => matches.contains(&match_id),
        }
    }
}

/// One bad match must not fail the rest. That is rare, and looking for it row by row would cost every batch.
pub(super) async fn append(
    connection: &mut PgConnection,
    writer: &Incarnation,
    batch: &[Pending],
) -> sqlx::Result<Written> {
    match append_all(connection, writer, batch).await {
        Ok(true) => return Ok(Written::All),
        Ok(false) => {}
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {}
        Err(error) => return Err(error),
    }
    append_each(connection, writer, batch).await.map(Written::Only)
}

/// False if a lease has been fenced out. Nothing is written then.
async fn append_all(
    connection: &mut PgConnection,
    writer: &Incarnation,
    batch: &[Pending],
) -> sqlx::Result<bool> {
    let mut shards = Vec::new();
    let mut epochs = [NO_EPOCH; Shard::COUNT as usize];
    for Pending { lease, .. } in batch {
        if std::mem::replace(&mut epochs[lease.shard().index()], lease.epoch()) != lease.epoch() {
            shards.push(lease.shard());
        }
    }
    let statement = sqlx::query(include_str!("append_all.sql"))
        .bind(writer.id())
        .bind(shards)
        .bind(epochs)
        .bind(column(batch, |pending| pending.match_id))
        .bind(column(batch, |pending| pending.position))
        .bind(column(batch, |pending| pending.entry.as_slice()));
    Ok(statement.execute(connection).await?.rows_affected() > 0)
}

async fn append_each(
    connection: &mut PgConnection,
    writer: &Incarnation,
    batch: &[Pending],
) -> sqlx::Result<Vec<Uuid>> {
    let statement = sqlx::query_scalar(include_str!("append_each.sql"))
        .bind(writer.id())
        .bind(column(batch, |pending| pending.lease.shard()))
        .bind(column(batch, |pending| pending.lease.epoch()))
        .bind(column(batch, |pending| pending.match_id))
        .bind(column(batch, |pending| pending.position))
        .bind(column(batch, |pending| pending.entry.as_slice()));
    statement.fetch_all(connection).await
}

fn column<'a, T>(batch: &'a [Pending], field: impl Fn(&'a Pending) -> T) -> Vec<T> {
    batch.iter().map(field).collect()
}
