use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, OnceCell};
use tokio::time::{sleep, timeout};
use tonic::{Response, Status};

use crate::nodes::Nodes;
use crate::retry::{Backoff, blames_the_node, is_worth_a_retry, no_answer};
use crate::{Failure, Raw, SetupError, v1};

#[derive(Clone, Debug)]
pub struct Settings {
    /// What the handshake reports.
    pub client_version: String,
    /// For `https` URLs, the authority to trust in place of the system's.
    pub ca_pem: Option<Vec<u8>>,
    /// A node that takes longer to connect, attach or answer is given up as frozen.
    /// A healthy node holds a call for up to 2 s while a match moves.
    pub answer_timeout: Duration,
    /// The same for calls that hash a password, which may wait behind others.
    pub sign_in_timeout: Duration,
    /// How long a call is retried before its last failure is returned.
    pub call_patience: Duration,
    /// How long a match stream tries to come back.
    pub stream_patience: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            client_version: env!("CARGO_PKG_VERSION").into(),
            ca_pem: None,
            answer_timeout: Duration::from_millis(2_500),
            sign_in_timeout: Duration::from_secs(20),
            call_patience: Duration::from_secs(30),
            stream_patience: Duration::from_secs(300),
        }
    }
}

/// One user's connection to a cluster. Clones share the connection and the tokens.
#[derive(Clone)]
pub struct Client(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub settings: Settings,
    pub nodes: Nodes,
    /// Held across a refresh, because a refresh token works once.
    pub tokens: Mutex<Option<v1::Tokens>>,
    handshake: OnceCell<v1::HandshakeResponse>,
}

impl Client {
    /// Starts with the first URL and moves down the list. Nothing is sent before the first call.
    pub fn new(urls: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, SetupError> {
        Self::with_settings(urls, Settings::default())
    }

    pub fn with_settings(
        urls: impl IntoIterator<Item = impl Into<String>>,
        settings: Settings,
    ) -> Result<Self, SetupError> {
        let nodes = Nodes::new(urls.into_iter().map(Into::into).collect(), &settings)?;
        let shared =
            Shared { settings, nodes, tokens: Mutex::default(), handshake: OnceCell::new() };
        Ok(Self(Arc::new(shared)))
    }

    /// The generated clients, on the node in use.
    pub fn raw(&self) -> Raw {
        self.0.nodes.current().raw
    }

    /// The server's greeting. It is asked for once, before the first sign-in or match.
    pub async fn handshake(&self) -> Result<&v1::HandshakeResponse, Failure> {
        let request = &v1::HandshakeRequest {
            client_version: self.0.settings.client_version.clone(),
            ..Default::default()
        };
        let ask = || self.call(|raw| async move { raw.system().handshake(request.clone()).await });
        self.0.handshake.get_or_try_init(ask).await
    }

    /// Makes a call that is safe to repeat, on one node after another, until it is answered or refused.
    pub async fn call<T, F>(&self, attempt: impl FnMut(Raw) -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        self.call_within(self.0.settings.answer_timeout, attempt).await
    }

    pub(crate) async fn call_within<T, F>(
        &self,
        limit: Duration,
        mut attempt: impl FnMut(Raw) -> F,
    ) -> Result<T, Failure>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let mut backoff = Backoff::default();
        loop {
            let route = self.0.nodes.current();
            let failure = match timeout(limit, attempt(route.raw.clone())).await {
                Ok(Ok(response)) => return Ok(response.into_inner()),
                Ok(Err(status)) => Failure::from(status),
                Err(_) => no_answer(),
            };
            if blames_the_node(&failure) {
                self.0.nodes.abandon(&route);
            }
            match backoff.after_failure(self.0.settings.call_patience) {
                Some(pause) if is_worth_a_retry(&failure) => sleep(pause).await,
                _ => return Err(failure),
            }
        }
    }
}
