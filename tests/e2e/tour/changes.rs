//! What calls do to the database, as the triggers of `changes.sql` see it.

use sqlx::PgPool;

pub struct Changes<'a>(&'a PgPool);

#[derive(sqlx::FromRow)]
pub struct Change {
    pub table: String,
    /// As text. `None` if it was deleted.
    pub row: Option<String>,
}

impl<'a> Changes<'a> {
    pub async fn watch(database: &'a PgPool) -> Self {
        sqlx::raw_sql(include_str!("changes.sql")).execute(database).await.unwrap();
        Self(database)
    }

    /// Since they were last rewound or forgotten.
    pub async fn list(&self) -> Vec<Change> {
        let sql = "SELECT relation::text AS table, after AS row FROM watch.changes";
        sqlx::query_as(sql).fetch_all(self.0).await.unwrap()
    }

    pub async fn rewind(&self) {
        sqlx::query("SELECT watch.rewind()").execute(self.0).await.unwrap();
    }

    pub async fn forget(&self) {
        sqlx::query("DELETE FROM watch.changes").execute(self.0).await.unwrap();
    }
}
