//! Which release each channel has. Every change signs a new manifest, and none is ever altered.

use croupier_proto::v1::{self, ChannelState, Failure, Manifest, ReleaseChannel};
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::{ReleaseKey, versions};
use crate::failures::{self, Answer, not_found, unmet};
use crate::{audit, tokens};

const LATEST: i64 = i64::MAX;

pub(super) fn name(channel: ReleaseChannel) -> Result<&'static str, Failure> {
    match channel {
        ReleaseChannel::Stable => Ok("stable"),
        ReleaseChannel::Beta => Ok("beta"),
        ReleaseChannel::Unspecified => Err(failures::bad_field("channel", "stable or beta")),
    }
}

#[derive(Default, sqlx::FromRow)]
struct Issue {
    channel: i32,
    sequence: i64,
    version: String,
    min_version: String,
    /// The sequence that a rollback returns to.
    previous: Option<i64>,
    public_key: Vec<u8>,
    issued_at_ms: i64,
    previous_version: String,
}

impl From<Issue> for ChannelState {
    fn from(issue: Issue) -> Self {
        Self {
            channel: issue.channel,
            sequence: issue.sequence.unsigned_abs(),
            version: issue.version,
            min_version: issue.min_version,
            issued_at_ms: issue.issued_at_ms.unsigned_abs(),
            previous_version: issue.previous_version,
        }
    }
}

async fn as_of(db: impl PgExecutor<'_>, channel: i32, sequence: i64) -> Answer<Option<Issue>> {
    let select = sqlx::query_as(include_str!("channels.sql")).bind(channel).bind(sequence);
    Ok(select.fetch_optional(db).await?)
}

pub async fn list(pool: &PgPool) -> Answer<Vec<ChannelState>> {
    let mut states = Vec::new();
    for channel in [ReleaseChannel::Stable, ReleaseChannel::Beta] {
        states.extend(as_of(pool, channel.into(), LATEST).await?.map(ChannelState::from));
    }
    Ok(states)
}

/// The channel's latest manifest, with nobody else publishing until the transaction ends.
async fn lock(db: &mut PgConnection, channel: i32) -> Answer<Option<Issue>> {
    sqlx::query("LOCK manifests IN SHARE ROW EXCLUSIVE MODE").execute(&mut *db).await?;
    as_of(db, channel, LATEST).await
}

async fn sign(db: &mut PgConnection, key: &ReleaseKey, issue: Issue) -> Answer<ChannelState> {
    let missing =
        || not_found("RELEASE_NOT_FOUND", format!("there is no release {}", issue.version));
    let contents = versions::contents(&mut *db, &issue.version).await?.ok_or_else(missing)?;
    let issued_at_ms = tokens::now().millis();
    let signed = key.sign(&Manifest {
        channel: issue.channel,
        sequence: issue.sequence.unsigned_abs(),
        min_version: issue.min_version.clone(),
        issued_at_ms,
        ..contents
    });
    sqlx::query(include_str!("insert_manifest.sql"))
        .bind(issue.channel)
        .bind(issue.sequence)
        .bind(issue.version)
        .bind(issue.min_version)
        .bind(issue.previous)
        .bind(issued_at_ms.cast_signed())
        .bind(signed.manifest)
        .bind(signed.signature)
        .bind(signed.public_key)
        .execute(&mut *db)
        .await?;
    Ok(as_of(db, issue.channel, LATEST).await?.unwrap_or_default().into())
}

pub async fn publish(
    pool: &PgPool,
    staff: Uuid,
    key: &ReleaseKey,
    request: v1::PublishReleaseRequest,
) -> Answer<ChannelState> {
    let (name, channel) = (name(request.channel())?, request.channel);
    let version = versions::parse("version", &request.version)?;
    let mut transaction = pool.begin().await?;
    let latest = lock(&mut transaction, channel).await?;
    let minimum = match (request.min_version.as_str(), &latest) {
        ("", Some(latest)) => latest.min_version.as_str(),
        ("", None) => "0.0.0",
        (given, _) => given,
    };
    let minimum = versions::parse("min_version", minimum)?;
    if minimum.cmp_precedence(&version).is_gt() {
        let expected = format!("at most {version}, but would be {minimum}");
        return Err(failures::bad_field("min_version", expected).into());
    }
    let (version, min_version) = (version.to_string(), minimum.to_string());
    let (sequence, previous) = match latest {
        None => (1, None),
        Some(latest) if latest.version != version => (latest.sequence + 1, Some(latest.sequence)),
        Some(latest) if latest.min_version == min_version && latest.public_key == key.public() => {
            return Ok(latest.into());
        }
        // Only the minimum or the key changes, which is nothing for a rollback to undo.
        Some(latest) => (latest.sequence + 1, latest.previous),
    };
    let detail = format!("{version}, at least {min_version}");
    let issue = Issue { channel, sequence, version, min_version, previous, ..Issue::default() };
    let state = sign(&mut transaction, key, issue).await?;
    audit::record(&mut *transaction, Some(staff), "publish_release", name, &detail).await?;
    transaction.commit().await?;
    Ok(state)
}

pub async fn roll_back(
    pool: &PgPool,
    staff: Uuid,
    key: &ReleaseKey,
    request: v1::RollBackChannelRequest,
) -> Answer<ChannelState> {
    let name = name(request.channel())?;
    let mut transaction = pool.begin().await?;
    let latest = lock(&mut transaction, request.channel).await?;
    let changed = || unmet("CHANNEL_CHANGED", format!("that version is not the one on {name}"));
    let latest = latest.filter(|latest| latest.version == request.version).ok_or_else(changed)?;
    let earlier = as_of(&mut *transaction, request.channel, latest.previous.unwrap_or(0)).await?;
    let nothing = || unmet("NOTHING_TO_ROLL_BACK", format!("{name} has no earlier version"));
    let issue = Issue { sequence: latest.sequence + 1, ..earlier.ok_or_else(nothing)? };
    let detail = format!("{} to {}", latest.version, issue.version);
    let state = sign(&mut transaction, key, issue).await?;
    audit::record(&mut *transaction, Some(staff), "roll_back_channel", name, &detail).await?;
    transaction.commit().await?;
    Ok(state)
}
