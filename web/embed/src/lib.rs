//! The web client's files, and the HTTP answers that serve them.
//!
//! A release build holds the files. A debug build reads them from `web/dist` at each request.

use std::borrow::Cow;

use bytes::Bytes;
use http::header::{self, HeaderName};
use http::{HeaderMap, Response, StatusCode, response};
use rust_embed::{Embed, EmbeddedFile};

const POLICY: &str = include_str!("../../content-security-policy.txt").trim_ascii();
const UNBUILT: &str = include_str!("unbuilt.html");
const INDEX: &str = "index.html";
/// The files in this folder have their content's hash in their names.
const HASHED: &str = "assets/";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";
const ASK_EACH_TIME: &str = "no-cache";

#[derive(Embed)]
#[folder = "../dist"]
struct Dist;

/// The answer to a GET of `path`.
pub fn get(path: &str, request: &HeaderMap) -> Response<Bytes> {
    answer(Dist::get, path, request)
}

fn answer(
    find: impl Fn(&str) -> Option<EmbeddedFile>,
    path: &str,
    request: &HeaderMap,
) -> Response<Bytes> {
    let name = file_name(path);
    let packed = lists(request, header::ACCEPT_ENCODING, "gzip").then(|| format!("{name}.gz"));
    let (head, body) = if let Some(file) = packed.and_then(|packed| find(&packed)) {
        found(head(name).header(header::CONTENT_ENCODING, "gzip"), name, file, request)
    } else if let Some(file) = find(name) {
        found(head(name), name, file, request)
    } else if name == INDEX {
        (head(name).header(header::CACHE_CONTROL, ASK_EACH_TIME), UNBUILT.into())
    } else {
        // During an upgrade another node may have the file, so the lack of it must not be cached.
        let head = head("missing.txt").header(header::CACHE_CONTROL, "no-store");
        (head.status(StatusCode::NOT_FOUND), "There is no such file.\n".into())
    };
    head.body(body).expect("the headers are fixed text and hex digits")
}

/// An address that names no file is one of the pages' own routes, which they resolve themselves.
fn file_name(path: &str) -> &str {
    let name = path.trim_start_matches('/');
    let is_file = name.starts_with(HASHED) || (name.contains('.') && !name.contains('/'));
    if is_file { name } else { INDEX }
}

fn head(name: &str) -> response::Builder {
    Response::builder()
        .header(header::CONTENT_TYPE, content_type(name))
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "no-referrer")
        .header(header::VARY, "accept-encoding")
}

fn found(
    head: response::Builder,
    name: &str,
    file: EmbeddedFile,
    request: &HeaderMap,
) -> (response::Builder, Bytes) {
    let tag = format!("\"{}\"", hex::encode(file.metadata.sha256_hash()));
    let caching = if name.starts_with(HASHED) { FOR_GOOD } else { ASK_EACH_TIME };
    let head = head.header(header::CACHE_CONTROL, caching).header(header::ETAG, &tag);
    if lists(request, header::IF_NONE_MATCH, &tag) {
        return (head.status(StatusCode::NOT_MODIFIED), Bytes::new());
    }
    match file.data {
        Cow::Borrowed(embedded) => (head, Bytes::from_static(embedded)),
        Cow::Owned(read) => (head, read.into()),
    }
}

fn lists(request: &HeaderMap, name: HeaderName, item: &str) -> bool {
    let lists = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|listed| listed.trim() == item)
}

fn content_type(name: &str) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let is_text = kind.type_() == mime_guess::mime::TEXT;
    if is_text { format!("{kind}; charset=utf-8") } else { kind.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_the_pages_every_route_says_how_to_get_them() {
        for path in ["/", "/decks/7"] {
            let response = answer(|_| None, path, &HeaderMap::new());
            assert_eq!(response.status(), StatusCode::OK);
            assert!(String::from_utf8_lossy(response.body()).contains("install Node"));
        }
    }

    #[test]
    fn only_the_top_folder_and_the_assets_hold_files() {
        assert_eq!(file_name("/icon.svg"), "icon.svg");
        assert_eq!(file_name("/assets/index-1a2b.js"), "assets/index-1a2b.js");
        assert_eq!(file_name("/players/j.doe"), INDEX);
    }

    #[test]
    fn a_file_is_typed_by_its_name() {
        assert_eq!(content_type("assets/index-1a2b.js"), "text/javascript; charset=utf-8");
        assert_eq!(content_type("icon.svg"), "image/svg+xml");
    }

    #[test]
    fn a_path_cannot_leave_the_folder() {
        let response = get("/assets/../../package.json", &HeaderMap::new());
        assert_eq!(response.status(), StatusCode::NOT_FOUND);
    }
}
