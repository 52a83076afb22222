//! Connections, from accept to close.
//!
//! tonic's own server will not do here: over TLS it refuses HTTP/1.1, which gRPC-Web clients need, it keeps
//! a silent connection for good, and its shutdown waits for every client.

use std::convert::Infallible;
use std::fmt::Display;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::conn::auto;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ServerConfig, crypto};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tonic_web::GrpcWebService;
use tower::ServiceExt;
use tower_http::cors::Cors;

use crate::guard::{Crowding, Guard, Peer};
use crate::hooks::Hooks;
use crate::inline::Inline;
use crate::pages::Pages;
use crate::socket::Socket;
use crate::{GatewayError, LimitSettings, PublicSettings, metrics};

pub type App = Pages<Cors<Hooks<GrpcWebService<Guard>>>>;

/// When a node dies, all its clients arrive here at once.
const ACCEPT_BACKLOG: u32 = 4096;
/// `accept` fails when the process is out of file descriptors, and would do so in a tight loop.
const ACCEPT_RETRY_PAUSE: Duration = Duration::from_millis(100);
const TLS_HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
/// Time for calls under way to finish before their connection is cut.
const CLOSE_GRACE: Duration = Duration::from_secs(1);
const STREAMS_PER_CONNECTION_MAX: u32 = 1024;
const HEADER_BYTES_MAX: u32 = 16 * 1024;
/// An HTTP/2 peer is pinged after this much silence, and dropped after as much again.
const KEEP_ALIVE: Duration = Duration::from_secs(10);

pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
    tls: Option<TlsAcceptor>,
    vacancies: Arc<Semaphore>,
    crowding: Arc<Crowding>,
    connections: TaskTracker,
}

impl Listener {
    pub fn bind(public: &PublicSettings, limits: &LimitSettings) -> Result<Self, GatewayError> {
        let tls = match (&public.tls_cert, &public.tls_key) {
            (Some(cert), Some(key)) => Some(load_tls(cert, key)?),
            (None, None) => None,
            _ => {
                let problem = "and public.tls_key must be set together".into();
                return Err(GatewayError::Setting { key: "public.tls_cert", problem });
            }
        };
        let cannot_listen = |source| GatewayError::Listen { address: public.listen, source };
        let socket = listen(public.listen).map_err(cannot_listen)?;
        let address = socket.local_addr().map_err(cannot_listen)?;
        let vacancies = Arc::new(Semaphore::new(limits.connections as usize));
        let is_direct = public.trusted_proxies == 0;
        let crowding =
            Crowding::new(if is_direct { limits.connections_per_address } else { u32::MAX });
        Ok(Self { socket, address, tls, vacancies, crowding, connections: TaskTracker::new() })
    }

    pub fn local_addr(&self) -> SocketAddr {
        self.address
    }

    pub async fn accept(&self, app: &App, stopping: &CancellationToken) -> Infallible {
        loop {
            let vacancy = Arc::clone(&self.vacancies).acquire_owned().await;
            let (stream, peer) = match self.socket.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(ACCEPT_RETRY_PAUSE).await;
                    continue;
                }
            };
            let Some(admission) = self.crowding.admit(peer.ip()) else {
                metrics::connection_refused();
                continue;
            };
            // Nagle's algorithm would hold an update back until the acknowledgement before it is confirmed.
            if stream.set_nodelay(true).is_err() {
                continue;
            }
            let stream = Socket(stream);
            let connection =
                Connection { app: app.clone(), peer, stopping: stopping.child_token() };
            let served = match self.tls.clone() {
                None => connection.serve(stream).left_future(),
                // Boxed, so that plain connections do not carry room for TLS.
                Some(tls) => Box::pin(connection.serve_tls(stream, tls)).right_future(),
            };
            let held = (vacancy, admission, metrics::connection_lives());
            self.connections.spawn(served.map(move |end| {
                drop(held);
                if let Err(error) = end {
                    tracing::debug!(%peer, error, "a connection failed");
                }
            }));
        }
    }

    /// Call after cancelling `stopping`: each connection then ends within [`CLOSE_GRACE`].
    pub async fn close(self) {
        drop(self.socket);
        self.connections.close();
        self.connections.wait().await;
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(ACCEPT_BACKLOG)
}

fn load_tls(cert_path: &Path, key_path: &Path) -> Result<TlsAcceptor, GatewayError> {
    fn blame(path: &Path, problem: impl Display) -> GatewayError {
        GatewayError::Tls { path: path.into(), problem: problem.to_string() }
    }
    let chain: Vec<_> = CertificateDer::pem_file_iter(cert_path)
        .and_then(Iterator::collect)
        .map_err(|error| blame(cert_path, error))?;
    if chain.is_empty() {
        return Err(blame(cert_path, "it holds no PEM certificate"));
    }
    let key = PrivateKeyDer::from_pem_file(key_path).map_err(|error| blame(key_path, error))?;
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but sqlx and tonic use it too"
    )]
    let provider = crypto::ring::default_provider();
    let mut config = ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
        .map_err(|error| blame(key_path, error))?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}

struct Connection {
    app: App,
    peer: SocketAddr,
    stopping: CancellationToken,
}

impl Connection {
    async fn serve_tls(self, stream: Socket, tls: TlsAcceptor) -> Result<(), tower::BoxError> {
        let handshake = timeout(TLS_HANDSHAKE_TIMEOUT, tls.accept(stream));
        match self.stopping.run_until_cancelled(handshake).await {
            Some(stream) => self.serve(stream??).await,
            None => Ok(()),
        }
    }

    /// Not `async`, so that the task holds little but the driver.
    fn serve(
        self,
        io: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    ) -> impl Future<Output = Result<(), tower::BoxError>> {
        let Self { app, peer, stopping } = self;
        let is_used = Arc::new(AtomicBool::new(false));
        let service = app.map_request({
            let is_used = Arc::clone(&is_used);
            move |mut request: http::Request<_>| {
                is_used.store(true, Ordering::Relaxed);
                request.extensions_mut().insert(Peer(peer.ip()));
                request
            }
        });
        let must_close = Box::pin(async move {
            let is_stopping = timeout(FIRST_REQUEST_TIMEOUT, stopping.cancelled()).await.is_ok();
            if !is_stopping && is_used.load(Ordering::Relaxed) {
                stopping.cancelled().await;
            }
        });

        let executor = Inline::default();
        let http = http_settings(executor.clone());
        let service = TowerToHyperService::new(service);
        let connection = http.serve_connection(TokioIo::new(io), service).into_owned();
        let mut driver = executor.drive(connection, must_close);
        async move {
            if let Some(end) = (&mut driver).await {
                return end;
            }
            driver.connection.as_mut().graceful_shutdown();
            Box::pin(timeout(CLOSE_GRACE, driver)).await?.unwrap_or(Ok(()))
        }
    }
}

fn http_settings(executor: Inline) -> auto::Builder<Inline> {
    let mut http = auto::Builder::new(executor);
    http.http1()
        .timer(TokioTimer::new())
        .header_read_timeout(FIRST_REQUEST_TIMEOUT)
        .max_buf_size(HEADER_BYTES_MAX as usize);
    http.http2()
        .timer(TokioTimer::new())
        .max_concurrent_streams(STREAMS_PER_CONNECTION_MAX)
        .max_header_list_size(HEADER_BYTES_MAX)
        .keep_alive_interval(KEEP_ALIVE)
        .keep_alive_timeout(KEEP_ALIVE);
    http
}
