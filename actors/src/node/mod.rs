mod agents;
mod queues;
mod teams;
mod tournaments;
mod users;

use std::net::SocketAddr;
use std::sync::{Arc, Weak};

use croupier_engine::{Any, Seat};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::match_request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::{self, Failure};
use croupier_services::cache::Cache;
use croupier_services::calendar::Calendar;
use croupier_services::cluster::Registration;
use croupier_services::visit::EconomySettings;
use futures_util::{FutureExt, Stream};
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use crate::cluster::{Credential, Membership, Router, Standing, serve_peers};
use crate::feed::Following;
use crate::hosting::{self, ActorKey, Home, HostedShard, Kind, Mailbox, Resources};
use crate::matches::{MatchActor, UpdateBookmark};
use crate::queue::QueueActor;
use crate::team::TeamActor;
use crate::tournament::TournamentActor;
use crate::upkeep::Upkeep;
use crate::user::UserActor;
use crate::{ClusterSettings, Games, HostSettings, Library, QueueSpec, failures, metrics, wire};

pub struct NodeSetup {
    pub name: String,
    pub cluster: ClusterSettings,
    pub host: HostSettings,
    pub economy: EconomySettings,
    pub calendar: Calendar,
    pub database: PgConnectOptions,
    pub connections: u32,
    pub cache: Cache,
    pub games: Games,
    pub queues: Vec<QueueSpec>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {address} (cluster.listen): {cause}")]
    Listen { address: SocketAddr, cause: std::io::Error },
    #[error(
        "cluster.listen is the wildcard {0}, so cluster.advertise must say where peers reach this node"
    )]
    NoAddress(SocketAddr),
    #[error("cluster.renew_every must be above zero and at most half of cluster.lease")]
    Renewal,
    #[error("queues.{name}.options: {cause}")]
    Queue { name: String, cause: String },
}

/// One node of the cluster. Its calls reach an actor on any node, and ride out a shard's handover.
#[derive(Clone)]
pub struct Node {
    router: Arc<Router>,
    resources: Arc<Resources>,
    standing: Arc<Standing>,
    tasks: TaskTracker,
}

fn activate(key: ActorKey, home: Home, shard: Weak<HostedShard>) -> Mailbox {
    match key.kind {
        Kind::Match => hosting::spawn::<MatchActor>(key, home, shard),
        Kind::Queue => hosting::spawn::<QueueActor>(key, home, shard),
        Kind::User => hosting::spawn::<UserActor>(key, home, shard),
        Kind::Tournament => hosting::spawn::<TournamentActor>(key, home, shard),
        Kind::Team => hosting::spawn::<TeamActor>(key, home, shard),
    }
}

/// Joining and leaving.
impl Node {
    /// Binds the cluster port, and joins the cluster in the background.
    pub async fn start(setup: NodeSetup) -> Result<Self, StartError> {
        let NodeSetup {
            name,
            cluster,
            host,
            economy,
            calendar,
            database,
            connections,
            cache,
            games,
            queues,
        } = setup;
        if cluster.renew_every.is_zero() || cluster.renew_every * 2 > cluster.lease {
            return Err(StartError::Renewal);
        }
        metrics::declare(&games);
        let library = Library::new(games, croupier_services::database::pool(database.clone(), 2));
        for spec in &queues {
            let checked = queues::describe(spec, &library).await;
            checked.map_err(|failure| StartError::Queue {
                name: spec.name.clone(),
                cause: failure.message,
            })?;
        }
        let queues = queues.into_iter().map(|spec| (QueueSpec::id_of(&spec.name), spec)).collect();
        let (listener, address) = listen(&cluster).await?;
        let registration = Registration {
            name,
            address,
            rules: library.games().rules(),
            database,
            connections,
            lease: cluster.lease,
            renew_every: cluster.renew_every,
            commit_timeout: host.commit_timeout,
            commit_interval: host.commit_interval,
        };
        let node = Self {
            router: Arc::new(Router::new()),
            resources: Arc::new(Resources {
                settings: host,
                economy,
                calendar,
                library,
                queues,
                cache,
            }),
            standing: Arc::default(),
            tasks: TaskTracker::new(),
        };
        node.spawn_tasks(listener, registration, Credential::new(&cluster));
        Ok(node)
    }

    fn spawn_tasks(
        &self,
        listener: TcpListener,
        registration: Registration,
        credential: Credential,
    ) {
        let Self { router, resources, standing, tasks } = self.clone();
        let stopping = standing.stopping.clone();
        tasks.spawn(serve_peers(listener, router.clone(), credential.clone(), stopping.clone()));
        let upkeep = Upkeep {
            router: router.clone(),
            resources: resources.clone(),
            standing: standing.clone(),
        };
        tasks.spawn(stopping.run_until_cancelled_owned(upkeep.run()));
        tasks.spawn(
            Membership { registration, credential, router, resources, activate, standing }.run(),
        );
        tasks.close();
    }

    /// True while the node holds a lease and is not draining.
    pub fn serving(&self) -> watch::Receiver<bool> {
        self.standing.serving.subscribe()
    }

    /// Cancelled when a drain begins, whether [`Node::drain`] or an operator asked for it.
    pub fn draining(&self) -> CancellationToken {
        self.standing.draining.clone()
    }

    /// Saves every actor and hands over every shard. Calls are still routed afterwards.
    pub async fn drain(&self) {
        self.standing.draining.cancel();
        self.standing.serving.send_replace(false);
        self.standing.drained.cancelled().await;
    }

    /// Leaves the cluster. Without a drain first, this loses nothing either, but saves no snapshots.
    pub async fn stop(&self) {
        self.standing.stopping.cancel();
        self.tasks.wait().await;
    }
}

async fn listen(cluster: &ClusterSettings) -> Result<(TcpListener, String), StartError> {
    let address = cluster.listen;
    let failed = |cause| StartError::Listen { address, cause };
    let listener = TcpListener::bind(address).await.map_err(failed)?;
    let advertised = match &cluster.advertise {
        Some(advertised) => advertised.clone(),
        None if address.ip().is_unspecified() => return Err(StartError::NoAddress(address)),
        None => listener.local_addr().map_err(failed)?.to_string(),
    };
    Ok((listener, advertised))
}

/// Matches. A `seat` of `None` is a spectator.
impl Node {
    pub fn library(&self) -> &Library {
        &self.resources.library
    }

    pub fn submit(
        &self,
        match_id: Uuid,
        seat: Option<Seat>,
        request: v1::SubmitRequest,
    ) -> impl Future<Output = Result<v1::SubmitResponse, Failure>> {
        self.verdict(match_id, wire::match_request(seat, match_request::Action::Submit(request)))
    }

    /// Submits as the operator.
    pub async fn operate(
        &self,
        match_id: Uuid,
        request: v1::SubmitRequest,
    ) -> Result<v1::SubmitResponse, Failure> {
        self.verdict(match_id, wire::match_request(None, match_request::Action::Operate(request)))
            .await
    }

    /// Not `async`, as each such layer would hold one more copy of the request.
    fn verdict(
        &self,
        match_id: Uuid,
        request: Request,
    ) -> impl Future<Output = Result<v1::SubmitResponse, Failure>> {
        self.router.call(match_id, request).map(|reply| match reply?.body {
            Some(Body::Verdict(verdict)) => Ok(verdict),
            _ => Err(failures::not_understood()),
        })
    }

    pub async fn query(
        &self,
        match_id: Uuid,
        seat: Option<Seat>,
        request: v1::QueryRequest,
    ) -> Result<Any, Failure> {
        let request = wire::match_request(seat, match_request::Action::Query(request));
        match self.router.call(match_id, request).await?.body {
            Some(Body::Answer(answer)) => Ok(answer),
            _ => Err(failures::not_understood()),
        }
    }

    pub async fn leave(&self, match_id: Uuid, seat: Option<Seat>) -> Result<(), Failure> {
        let request = wire::match_request(seat, match_request::Action::Leave(v1::LeaveRequest {}));
        self.router.call(match_id, request).await.map(drop)
    }

    /// The viewer's updates up to the one with the outcome. Holding the feed is being connected.
    pub async fn attach(
        &self,
        match_id: Uuid,
        seat: Option<Seat>,
        after_seq: Option<u64>,
    ) -> Result<impl Stream<Item = Result<v1::Update, Failure>> + Unpin + use<>, Failure> {
        Following::open(Arc::clone(&self.router), match_id, UpdateBookmark::new(seat, after_seq))
            .await
    }
}
