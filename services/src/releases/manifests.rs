//! What a launcher is told.

use croupier_proto::v1::{self, Manifest, SignedManifest};
use prost::Message;
use sqlx::PgPool;
use tokio::sync::Semaphore;

use super::files::{self, Patch};
use super::{channels, versions};
use crate::failures::{self, Answer, not_found};

/// Anyone may ask, and a manifest is large. However many do, the pool stays free for players.
static TURNS: Semaphore = Semaphore::const_new(2);

pub async fn get(
    pool: &PgPool,
    request: v1::GetManifestRequest,
) -> Answer<v1::GetManifestResponse> {
    let name = channels::name(request.channel())?;
    let installed = match request.installed_version.as_str() {
        "" => None,
        version => Some(versions::parse("installed_version", version)?),
    };
    let _turn = TURNS.acquire().await;
    let sql = "SELECT manifest, signature, public_key FROM channel_manifests WHERE channel = $1";
    let select = sqlx::query_as::<_, (Vec<u8>, Vec<u8>, Vec<u8>)>(sql).bind(request.channel);
    let none = || not_found("NO_RELEASE", format!("nothing has been published to {name}"));
    let (manifest, signature, public_key) = select.fetch_optional(pool).await?.ok_or_else(none)?;
    let wanted = Manifest::decode(&*manifest).map_err(failures::internal)?;
    let had = versions::contents(pool, &request.installed_version).await?.unwrap_or_default();
    let Patch { changed, removed, bytes } = files::patch(&had.files, &wanted.files);
    let minimum = versions::parse("min_version", &wanted.min_version)?;
    Ok(v1::GetManifestResponse {
        signed: Some(SignedManifest { manifest, signature, public_key }),
        changed_paths: changed,
        removed_paths: removed,
        download_bytes: bytes,
        update_required: installed.is_none_or(|it| it.cmp_precedence(&minimum).is_lt()),
    })
}
