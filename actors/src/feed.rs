//! Subscriptions that outlive any one activation of their actor.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::Failure;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, Stream, StreamExt};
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
pub(crate) trait Bookmark: Send + Unpin + 'static {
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
    bookmark: B,
) -> Result<Feed<B::Item>, Failure> {
    Ok(Following::open(router, id, bookmark).await?.boxed())
}

/// A [`Feed`] out of its box. Every update passes through it, so it is kept small.
pub(crate) struct Following<B> {
    router: Arc<Router>,
    id: Uuid,
    bookmark: B,
    subscription: Subscription,
    /// The old subscription is kept meanwhile, so that a seat is never seen empty in between.
    renewal: Option<BoxFuture<'static, Result<Subscription, Failure>>>,
    has_failed: bool,
}

impl<B: Bookmark> Following<B> {
    pub async fn open(router: Arc<Router>, id: Uuid, mut bookmark: B) -> Result<Self, Failure> {
        let subscription = router.subscribe(id, bookmark.request()).await?;
        bookmark.opened();
        Ok(Self { router, id, bookmark, subscription, renewal: None, has_failed: false })
    }

    fn poll_item(&mut self, task: &mut Context<'_>) -> Poll<Result<B::Item, Failure>> {
        loop {
            if let Some(renewal) = &mut self.renewal {
                self.subscription = ready!(renewal.poll_unpin(task))?;
                self.renewal = None;
            }
            match ready!(self.subscription.poll_next_unpin(task)) {
                Some(Ok(reply)) => {
                    let item = reply.body.and_then(|body| self.bookmark.advance(body));
                    return Poll::Ready(item.ok_or_else(failures::not_understood));
                }
                Some(Err(failure)) if !failure.is_transient() => return Poll::Ready(Err(failure)),
                Some(Err(_)) | None => {
                    let (router, request) = (Arc::clone(&self.router), self.bookmark.request());
                    self.renewal = Some(resubscribe(router, self.id, request).boxed());
                }
            }
        }
    }
}

impl<B: Bookmark> Stream for Following<B> {
    type Item = Result<B::Item, Failure>;

    fn poll_next(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        if self.has_failed || self.bookmark.is_at_end() {
            return Poll::Ready(None);
        }
        let item = ready!(self.poll_item(task));
        self.has_failed = item.is_err();
        Poll::Ready(Some(item))
    }
}

async fn resubscribe(
    router: Arc<Router>,
    id: Uuid,
    request: Request,
) -> Result<Subscription, Failure> {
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
