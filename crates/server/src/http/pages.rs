//! The client's pages and files.

use std::{io::Write, sync::Arc};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};

use super::caller::site_origin;
use crate::{
    node::Node,
    protocol::{ApiError, Reason},
};

/// Link previews need absolute addresses, which are not known when the client is built.
const ORIGIN_PLACEHOLDER: &str = "__ORIGIN__";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";
const FOR_AN_HOUR: &str = "public, max-age=3600";

pub async fn serve(
    State(node): State<Arc<Node>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let path = uri.path().trim_matches('/');
    let not_found = || {
        let error = ApiError::new(Reason::NoSuchRoute, "There is nothing at this address.");
        error.with_status(StatusCode::NOT_FOUND)
    };
    if path == "api" || path.starts_with("api/") {
        return not_found();
    }
    if method != Method::GET && method != Method::HEAD {
        return ([(header::ALLOW, "GET, HEAD")], super::wrong_method()).into_response();
    }
    let (status, name) = match path.split('/').collect::<Vec<_>>()[..] {
        [""] => (StatusCode::OK, "index.html"),
        ["wild8"] => (StatusCode::OK, "wild8.html"),
        ["wild8", "play", _] => (StatusCode::OK, "play.html"),
        ["wild8", "tv"] | ["wild8", "tv", _] => (StatusCode::OK, "tv.html"),
        ["no-mercy"] => (StatusCode::OK, "no-mercy.html"),
        ["rules"] => (StatusCode::OK, "rules.html"),
        _ => match file(&node, path, &headers) {
            Some(file) => return file,
            None => (StatusCode::NOT_FOUND, "404.html"),
        },
    };
    page(&node, name, &headers).map_or_else(not_found, |page| (status, page).into_response())
}

fn page(node: &Node, name: &str, request: &HeaderMap) -> Option<Response> {
    let origin = site_origin(request, &node.settings);
    let html = str::from_utf8(node.client.file(name)?).ok()?;
    let html = html.replace(ORIGIN_PLACEHOLDER, origin.as_ref().map_or("", |url| url.as_str()));
    let (encoding, body) = if accepts(request, "gzip") {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(html.as_bytes()).ok()?;
        (Some("gzip"), gzip.finish().ok()?.into())
    } else {
        (None, html.into())
    };
    Some(respond(body, "text/html; charset=utf-8", encoding, "no-cache"))
}

fn file(node: &Node, path: &str, request: &HeaderMap) -> Option<Response> {
    let plain = node.client.file(path).filter(|_| !path.ends_with(".html"))?;
    let mut packed = [("br", "br"), ("gzip", "gz")].into_iter().filter_map(|(encoding, suffix)| {
        let body = node.client.file(&format!("{path}.{suffix}"))?;
        accepts(request, encoding).then_some((Some(encoding), body))
    });
    let (encoding, body) = packed.next().unwrap_or((None, plain));
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    let caching = if path.starts_with("assets/") { FOR_GOOD } else { FOR_AN_HOUR };
    Some(respond(body.clone(), kind, encoding, caching))
}

fn respond(
    body: Bytes,
    kind: &'static str,
    encoding: Option<&'static str>,
    caching: &'static str,
) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let mut response = (headers, body).into_response();
    let encoding = encoding.map(|name| (header::CONTENT_ENCODING, HeaderValue::from_static(name)));
    response.headers_mut().extend(encoding);
    response
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offers = request.get(header::ACCEPT_ENCODING).and_then(|offers| offers.to_str().ok());
    offers.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}
