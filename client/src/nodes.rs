//! The nodes that a client knows, and the one that it uses now.

use parking_lot::Mutex;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint};

use crate::{Raw, Settings};

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("a client needs the URL of at least one node")]
    NoUrl,
    #[error("{0:?} is not a node's URL, such as http://127.0.0.1:7400 or https://play.example")]
    BadUrl(String),
    #[error("cannot set up TLS for {url}")]
    Tls { url: String, source: tonic::transport::Error },
}

pub(crate) struct Nodes {
    endpoints: Vec<Endpoint>,
    current: Mutex<Route>,
}

/// A connection to a node, opened on first use and closed when its last user lets go.
#[derive(Clone)]
pub(crate) struct Route {
    /// How often the client had moved when it took this route.
    moves: usize,
    pub raw: Raw,
}

impl Nodes {
    pub fn new(urls: Vec<String>, settings: &Settings) -> Result<Self, SetupError> {
        let endpoints = urls.into_iter().map(|url| endpoint(url, settings));
        let endpoints = endpoints.collect::<Result<Vec<_>, _>>()?;
        let raw = Raw(endpoints.first().ok_or(SetupError::NoUrl)?.connect_lazy());
        Ok(Self { endpoints, current: Mutex::new(Route { moves: 0, raw }) })
    }

    pub fn current(&self) -> Route {
        self.current.lock().clone()
    }

    /// The place of the route's node in the list of URLs.
    pub fn index(&self, route: &Route) -> usize {
        route.moves % self.endpoints.len()
    }

    /// Moves to the next node, unless another call that failed on this route has done so already.
    pub fn abandon(&self, route: &Route) {
        let mut current = self.current.lock();
        if current.moves == route.moves {
            current.moves += 1;
            current.raw = Raw(self.endpoints[self.index(&current)].connect_lazy());
        }
    }
}

fn endpoint(url: String, settings: &Settings) -> Result<Endpoint, SetupError> {
    let Ok(endpoint) = Endpoint::from_shared(url.clone()) else {
        return Err(SetupError::BadUrl(url));
    };
    let endpoint = endpoint.tcp_nodelay(true).connect_timeout(settings.answer_timeout);
    match endpoint.uri().scheme_str() {
        Some("http") => Ok(endpoint),
        Some("https") => {
            let tls = match &settings.ca_pem {
                Some(pem) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(pem)),
                None => ClientTlsConfig::new().with_native_roots(),
            };
            endpoint.tls_config(tls).map_err(|source| SetupError::Tls { url, source })
        }
        _ => Err(SetupError::BadUrl(url)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nodes(urls: &[&str]) -> Result<Nodes, SetupError> {
        Nodes::new(urls.iter().map(|&url| url.into()).collect(), &Settings::default())
    }

    #[tokio::test]
    async fn two_calls_that_fail_on_one_node_move_the_client_once() {
        let nodes = nodes(&["http://127.0.0.1:1", "http://127.0.0.1:2"]).unwrap();
        let failed = nodes.current();
        nodes.abandon(&failed);
        nodes.abandon(&failed);
        assert_eq!(nodes.index(&nodes.current()), 1);
        nodes.abandon(&nodes.current());
        assert_eq!(nodes.index(&nodes.current()), 0);
    }

    #[tokio::test]
    async fn a_url_needs_a_scheme() {
        assert!(matches!(nodes(&["127.0.0.1:7400"]), Err(SetupError::BadUrl(_))));
        assert!(matches!(nodes(&[]), Err(SetupError::NoUrl)));
    }
}
