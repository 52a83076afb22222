//! Releases: each version's files, which never change.

use croupier_proto::v1::{self, Failure, Manifest, ReleaseSummary};
use prost::Message;
use semver::Version;
use sqlx::{PgExecutor, PgPool};
use tonic::Code;
use uuid::Uuid;

use super::files;
use crate::audit;
use crate::failures::{self, Answer};

const MANIFEST_FORMAT: u32 = 1;
const VERSION_BYTES_MAX: usize = 64;

pub(super) fn parse(field: &str, text: &str) -> Result<Version, Failure> {
    let version = Version::parse(text).ok().filter(|_| text.len() <= VERSION_BYTES_MAX);
    version.ok_or_else(|| failures::bad_field(field, "a semantic version, such as 1.4.0"))
}

/// A manifest with only its format, version and files.
pub(super) async fn contents(db: impl PgExecutor<'_>, version: &str) -> Answer<Option<Manifest>> {
    let select = sqlx::query_scalar("SELECT contents FROM releases WHERE version = $1");
    let stored: Option<Vec<u8>> = select.bind(version).fetch_optional(db).await?;
    Ok(stored.map(|bytes| Manifest::decode(&*bytes)).transpose().map_err(failures::internal)?)
}

pub async fn create(pool: &PgPool, staff: Uuid, request: v1::CreateReleaseRequest) -> Answer<()> {
    let version = parse("version", &request.version)?.to_string();
    let files = files::checked(request.files)?;
    let (count, bytes) = (files.len(), files.iter().map(|file| file.size).sum::<u64>());
    let release =
        Manifest { format: MANIFEST_FORMAT, version: version.clone(), files, ..Default::default() };
    let mut transaction = pool.begin().await?;
    let inserted = sqlx::query(include_str!("insert_release.sql"))
        .bind(&version)
        .bind(release.encode_to_vec())
        .bind(count as i32)
        .bind(bytes.cast_signed())
        .execute(&mut *transaction)
        .await?;
    if inserted.rows_affected() > 0 {
        let detail = format!("{count} files");
        audit::record(&mut *transaction, Some(staff), "create_release", &version, &detail).await?;
    } else if contents(&mut *transaction, &version).await? != Some(release) {
        let message = format!("version {version} exists with other files; give these a new one");
        return Err(Failure::new(Code::AlreadyExists, "RELEASE_EXISTS", message).into());
    }
    Ok(transaction.commit().await?)
}

pub async fn list(pool: &PgPool) -> Answer<Vec<ReleaseSummary>> {
    let select = sqlx::query_as(include_str!("list_releases.sql"));
    let rows: Vec<(String, i32, i64, i64)> = select.fetch_all(pool).await?;
    let summaries = rows.into_iter().map(|(version, files, bytes, created_at_ms)| ReleaseSummary {
        version,
        files: files.unsigned_abs(),
        bytes: bytes.unsigned_abs(),
        created_at_ms: created_at_ms.unsigned_abs(),
    });
    Ok(summaries.collect())
}
