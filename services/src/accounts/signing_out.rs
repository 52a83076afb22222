use sqlx::PgConnection;
use uuid::Uuid;

/// Ends all of a user's sessions, but for one that is kept.
pub(super) async fn end_sessions(
    db: &mut PgConnection,
    user: Uuid,
    kept: Option<Uuid>,
) -> sqlx::Result<()> {
    sqlx::query(include_str!("end_sessions.sql")).bind(user).bind(kept).execute(db).await.map(drop)
}
