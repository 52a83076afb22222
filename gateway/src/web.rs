//! What a browser must be told before it lets a page make gRPC-Web calls.

use std::time::Duration;

use http::{HeaderName, HeaderValue, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use crate::GatewayError;

/// A call that fails at once has its status in headers, which are hidden from a page unless named.
const EXPOSED_HEADERS: [&str; 3] = ["grpc-status", "grpc-message", "grpc-status-details-bin"];
/// The longest that Chromium remembers a preflight.
const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(2 * 60 * 60);

pub fn cors(allowed_origins: &[String]) -> Result<CorsLayer, GatewayError> {
    let origins = if allowed_origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        let origins = allowed_origins.iter().map(|origin| parse_origin(origin));
        AllowOrigin::list(origins.collect::<Result<Vec<_>, _>>()?)
    };
    Ok(CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(EXPOSED_HEADERS.map(HeaderName::from_static))
        .max_age(PREFLIGHT_LIFETIME))
}

/// Origins are compared as text, so one with a path or a final slash would silently match nothing.
fn parse_origin(text: &str) -> Result<HeaderValue, GatewayError> {
    let bare = |uri: Uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?));
    let origin = text.parse().ok().and_then(bare).filter(|bare| bare == text);
    origin.and_then(|origin| origin.parse().ok()).ok_or_else(|| GatewayError::Setting {
        key: "public.allowed_origins",
        problem: format!("has {text:?}, which is neither * nor like https://play.example.com"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_a_scheme_and_a_host() {
        assert!(parse_origin("http://localhost:5173").is_ok());
        assert!(parse_origin("https://play.example.com/").is_err());
        assert!(parse_origin("play.example.com").is_err());
    }
}
