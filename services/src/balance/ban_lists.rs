//! Editing a format's legality list, by publishing content that differs only in that.

use std::sync::Arc;

use croupier_engine::{Engine, Timestamp};
use croupier_proto::v1::{self, BanList, BanListEntry};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::Listing;
use sqlx::PgPool;
use uuid::Uuid;

use super::translated;
use crate::failures::{self, Answer, Refusal, unmet};
use crate::{audit, content};

const ENTRIES_MAX: usize = 200;

/// Vanguard as new matches get it.
pub struct Current {
    pub engine: Arc<dyn Engine>,
    /// `None` while that is the built-in content.
    pub published: Option<String>,
}

impl Current {
    pub fn game(&self) -> Answer<Arc<Vanguard>> {
        let game = self.engine.game().downcast();
        game.map_err(|_| failures::internal("the game of Vanguard's id is another").into())
    }
}

fn entry(Listing { cards, copies_max, from, until }: Listing) -> BanListEntry {
    BanListEntry {
        cards,
        copies_max,
        from_ms: from.millis(),
        until_ms: until.map(|it| it.millis()),
    }
}

fn listing(BanListEntry { cards, copies_max, from_ms, until_ms }: BanListEntry) -> Listing {
    let in_seconds = |ms: u64| Timestamp::from_millis(ms - ms % 1000);
    Listing { cards, copies_max, from: in_seconds(from_ms), until: until_ms.map(in_seconds) }
}

pub fn get(current: &Current) -> Answer<v1::GetBanListsResponse> {
    let game = current.game()?;
    let lists = game.ban_lists().into_iter().map(|(format, listings)| BanList {
        format: format.into(),
        entries: listings.into_iter().map(entry).collect(),
    });
    let names = game.name_ids().map(|id| (id.into(), translated(game.card_names(id))));
    Ok(v1::GetBanListsResponse {
        content_version: current.engine.info().content_version.clone(),
        lists: lists.collect(),
        card_names: names.collect(),
    })
}

/// Returns the version that is published afterwards.
pub async fn set(
    pool: &PgPool,
    staff: Uuid,
    current: Current,
    request: v1::SetBanListRequest,
) -> Answer<String> {
    let BanList { format, entries } = request.list.unwrap_or_default();
    if entries.len() > ENTRIES_MAX {
        return Err(failures::bad_field("entries", format!("at most {ENTRIES_MAX}")).into());
    }
    let listings: Vec<_> = entries.into_iter().map(listing).collect();
    let (game, version) = (current.game()?, current.engine.info().content_version.clone());
    // A repeat finds its list in place.
    if game.ban_lists().get(format.as_str()) == Some(&listings) {
        return Ok(version);
    }
    if request.content_version != version {
        return Err(content_changed());
    }
    let files = game.files_with_ban_list(&format, &listings).map_err(|why| unfit(&why))?;
    let Current { engine, published } = current;
    let loaded = tokio::task::spawn_blocking(move || engine.with_content(&files)).await;
    let edited = loaded.map_err(failures::internal)?.map_err(|faults| {
        unfit(&faults.into_iter().map(|fault| fault.cause).collect::<Vec<_>>().join("; "))
    })?;

    let version = edited.info().content_version.clone();
    let mut transaction = pool.begin().await?;
    // There may be no row to lock, and the command line publishes too.
    sqlx::query("LOCK published_content IN EXCLUSIVE MODE").execute(&mut *transaction).await?;
    match content::published(&mut *transaction, Vanguard::ID).await? {
        Some(latest) if latest == version => return Ok(version),
        latest if latest != published => return Err(content_changed()),
        _ => {}
    }
    content::store(&mut *transaction, &*edited).await?;
    content::publish(&mut *transaction, Vanguard::ID, &version).await?;
    let detail = format!("{} entries, in content {version}", listings.len());
    audit::record(&mut *transaction, Some(staff), "set_ban_list", &format, &detail).await?;
    transaction.commit().await?;
    Ok(version)
}

fn unfit(why: &str) -> Refusal {
    v1::Failure::new(tonic::Code::InvalidArgument, "BAD_BAN_LIST", format!("{why:.1000}")).into()
}

fn content_changed() -> Refusal {
    unmet("CONTENT_CHANGED", "other content has been published since; read the lists again")
}
