use std::sync::Arc;
use std::time::Duration;

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::v1::Failure;
use croupier_services::cluster::Shard;
use futures_util::StreamExt;
use tokio::sync::watch;
use tokio::time::{Instant, timeout, timeout_at};
use tonic::Code;
use uuid::Uuid;

use super::peer::Peer;
use crate::failures;
use crate::hosting::{Delivery, HostedShard, Subscription};
use crate::metrics::{self, Place};

/// Long enough to hide a handover, and short enough that a client hears of an outage before it gives up on us.
pub(super) const CALL_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub(super) enum Route {
    #[default]
    Nowhere,
    Here(Arc<HostedShard>),
    There {
        peer: Arc<Peer>,
        epoch: i64,
    },
}

impl Route {
    fn place(&self) -> Place {
        match self {
            Self::Nowhere => Place::Nowhere,
            Self::Here(_) => Place::Here,
            Self::There { .. } => Place::Peer,
        }
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nowhere, Self::Nowhere) => true,
            (Self::Here(one), Self::Here(other)) => Arc::ptr_eq(one, other),
            (Self::There { epoch: one, .. }, Self::There { epoch: other, .. }) => one == other,
            _ => false,
        }
    }
}

/// Takes a call to its actor, wherever that is. Every request is safe to repeat, so it retries by itself.
pub(crate) struct Router {
    routes: Vec<watch::Sender<Route>>,
}

impl Router {
    pub fn new() -> Self {
        metrics::shards_unrouted(Shard::COUNT);
        Self { routes: Shard::all().map(|_| watch::Sender::default()).collect() }
    }

    pub async fn call(&self, id: Uuid, request: Request) -> Delivery {
        let deadline = Instant::now() + CALL_TIMEOUT;
        if let Some(answer) = self.post_here(id, &request, deadline) {
            match answer.await {
                Err(failure) if failure.status_code() == Code::Unavailable => {}
                settled => return settled,
            }
        }
        // Boxed, so that a call which is answered here carries no room for forwarding and retries.
        Box::pin(self.call_anywhere(id, &request, deadline)).await
    }

    fn post_here(
        &self,
        id: Uuid,
        request: &Request,
        deadline: Instant,
    ) -> Option<impl Future<Output = Delivery> + use<>> {
        let route = self.routes[Shard::of(id).index()].borrow();
        let Route::Here(shard) = &*route else { return None };
        let answer = shard.post(id, request.clone(), deadline).ok()?;
        metrics::call_routed(Place::Here);
        Some(answer)
    }

    async fn call_anywhere(&self, id: Uuid, request: &Request, deadline: Instant) -> Delivery {
        self.persist(id, deadline, |route| async {
            metrics::call_routed(route.place());
            match route {
                Route::Here(shard) => shard.call(id, request.clone(), deadline).await,
                Route::There { peer, .. } => peer.call(id, request.clone(), deadline).await,
                Route::Nowhere => Err(no_owner()),
            }
        })
        .await
    }

    /// Returns once the actor has accepted the subscriber.
    pub async fn subscribe(&self, id: Uuid, request: Request) -> Result<Subscription, Failure> {
        let deadline = Instant::now() + CALL_TIMEOUT;
        self.persist(id, deadline, |route| async {
            let mut subscription = match route {
                Route::Here(shard) => shard.subscribe(id, request.clone())?,
                Route::There { peer, .. } => peer.subscribe(id, request.clone())?,
                Route::Nowhere => return Err(no_owner()),
            };
            match timeout_at(deadline, subscription.next()).await {
                Ok(Some(accepted)) => accepted.map(|_| subscription),
                Ok(None) => Err(failures::actor_stopped()),
                Err(_) => Err(failures::waited_too_long()),
            }
        })
        .await
    }

    async fn persist<T, F>(
        &self,
        id: Uuid,
        deadline: Instant,
        attempt: impl Fn(Route) -> F,
    ) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let slot = &self.routes[Shard::of(id).index()];
        loop {
            let tried = slot.borrow().clone();
            match attempt(tried.clone()).await {
                Err(failure) if failure.status_code() == Code::Unavailable => {
                    if Instant::now() + RETRY_AFTER >= deadline {
                        return Err(failure);
                    }
                    let mut routes = slot.subscribe();
                    let _ = timeout(RETRY_AFTER, routes.wait_for(|route| *route != tried)).await;
                }
                settled => return settled,
            }
        }
    }

    /// The shard, if it is hosted on this node.
    pub fn hosted(&self, shard: Shard) -> Option<Arc<HostedShard>> {
        match &*self.routes[shard.index()].borrow() {
            Route::Here(hosted) => Some(Arc::clone(hosted)),
            Route::There { .. } | Route::Nowhere => None,
        }
    }

    pub fn all_hosted(&self) -> Vec<Arc<HostedShard>> {
        Shard::all().filter_map(|shard| self.hosted(shard)).collect()
    }

    /// Whatever used the shard's old route is ended, and so goes on by the new one.
    pub(super) fn set(&self, shard: Shard, route: Route) {
        let slot = &self.routes[shard.index()];
        if *slot.borrow() == route {
            return;
        }
        metrics::shard_moved(slot.borrow().place(), route.place());
        match slot.send_replace(route) {
            Route::Here(hosted) => hosted.lease().abandon(),
            Route::There { peer, .. } => peer.forget(shard),
            Route::Nowhere => {}
        }
    }
}

fn no_owner() -> Failure {
    failures::unavailable("no node runs this shard at the moment")
}
