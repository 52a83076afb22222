//! Subscriptions that outlive any one activation of their actor.

use std::sync::Arc;
use std::time::Duration;

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::Failure;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use crate::cluster::Router;
use crate::failures;
use crate::hosting::Subscription;

/// Outlasts a failover. After it, the client may do better through another node.
const FOLLOW_FOR: Duration = Duration::from_secs(10);
/// Only a busy actor refuses at once; for other failures, the router has waited already.
const RETRY_AFTER: Duration = Duration::from_millis(50);

/// Ends with its subject, or with one error. Dropping it unsubscribes.
pub type Feed<T> = BoxStream<'static, Result<T, Failure>>;

/// Remembers how far a feed has got.
pub(crate) trait Bookmark: Send + 'static {
    type Item: Send;

    /// The request that subscribes from here.
    fn request(&self) -> Request;

    /// Called once the first subscription is accepted.
    fn opened(&mut self) {}

    /// Moves past a delivery. `None` if it is not of the expected kind.
    fn advance(&mut self, body: Body) -> Option<Self::Item>;

    fn is_at_end(&self) -> bool {
        false
    }
}

pub(crate) async fn follow<B: Bookmark>(
    router: Arc<Router>,
    id: Uuid,
    mut bookmark: B,
) -> Result<Feed<B::Item>, Failure> {
    let mut subscription = router.subscribe(id, bookmark.request()).await?;
    bookmark.opened();
    let feed = async_stream::try_stream! {
        while !bookmark.is_at_end() {
            match subscription.next().await {
                Some(Ok(reply)) => {
                    let item = reply.body.and_then(|body| bookmark.advance(body));
                    yield item.ok_or_else(failures::not_understood)?;
                }
                Some(Err(failure)) if !failure.is_transient() => Err(failure)?,
                // The old subscription is dropped last, so that a seat is never seen empty in between.
                Some(Err(_)) | None => {
                    subscription = Box::pin(resubscribe(&router, id, bookmark.request())).await?;
                }
            }
        }
    };
    Ok(feed.boxed())
}

async fn resubscribe(router: &Router, id: Uuid, request: Request) -> Result<Subscription, Failure> {
    let give_up_at = Instant::now() + FOLLOW_FOR;
    loop {
        match router.subscribe(id, request.clone()).await {
            Err(failure) if failure.is_transient() && Instant::now() < give_up_at => {
                sleep(RETRY_AFTER).await
            }
            settled => return settled,
        }
    }
}
