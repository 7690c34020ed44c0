//! Who is asking, from where, and at which address of ours.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, header, request::Parts},
    response::IntoResponseParts,
};
use wild8_room::PlayerId;

use super::{
    cookies::{self, Jar},
    ip_header,
};
use crate::{
    PublicUrl, Settings,
    limits::Address,
    node::Node,
    protocol::{ApiError, Reason},
};

/// Anyone, with or without a valid token.
pub struct Visitor {
    pub address: Address,
    pub identity: Option<(String, PlayerId)>,
    jar: Jar,
}

/// A visitor with a valid token.
#[derive(Clone, Copy)]
pub struct Caller {
    pub address: Address,
    pub player: PlayerId,
}

impl Visitor {
    /// The headers that give this visitor `token`.
    pub fn cookies(&self, token: &str) -> impl IntoResponseParts + use<> {
        self.jar.filled_with(token)
    }

    fn of(request: &Parts, node: &Node) -> Visitor {
        let (headers, settings) = (&request.headers, &node.settings);
        // A page knows best: the LAN address stays plain HTTP whatever the public one is.
        let page = text(headers, header::ORIGIN.as_str()).and_then(|text| text.parse().ok());
        let is_https =
            page.as_ref().or(settings.public_url.as_ref()).is_some_and(PublicUrl::is_https)
                || is_forwarded_https(headers, settings);
        let site = page.or_else(|| addressed_origin(headers, settings, is_https));
        let port = site.map_or(0, |site| site.port());
        let recognise = |token: &str| Some((token.to_owned(), node.tokens.recognise(token)?));
        Visitor {
            address: address_of(request, node).into(),
            identity: match bearer(headers) {
                Some(token) => recognise(token),
                None => cookies::tokens(headers, port).find_map(recognise),
            },
            jar: Jar::of(headers, &node.tokens, port, is_https),
        }
    }
}

fn address_of(request: &Parts, node: &Node) -> IpAddr {
    let (headers, settings) = (&request.headers, &node.settings);
    let named = settings.client_ip_header.as_ref().and_then(|name| {
        let found = last_entry(headers, name.as_str()).and_then(ip_header::parse);
        if found.is_none() && node.address_warning.is_due(node.now()) {
            tracing::warn!(
                header = %name,
                "a request had no address in --client-ip-header; \
                 if it came through the proxy, check the header's name"
            );
        }
        found
    });
    let peer = || request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    let proxied = || forwarded(headers, settings, "x-forwarded-for").and_then(ip_header::parse);
    named.or_else(proxied).or_else(peer).unwrap_or(Ipv4Addr::UNSPECIFIED.into())
}

impl FromRequestParts<Arc<Node>> for Visitor {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(
        request: &mut Parts,
        node: &Arc<Node>,
    ) -> Result<Self, Self::Rejection> {
        Ok(Visitor::of(request, node))
    }
}

impl FromRequestParts<Arc<Node>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, node: &Arc<Node>) -> Result<Self, ApiError> {
        let Visitor { address, identity, .. } = Visitor::of(request, node);
        let message = "This needs a valid token. Allow cookies, or get one from POST /api/players.";
        let (_, player) = identity.ok_or(ApiError::new(Reason::NoToken, message))?;
        Ok(Caller { address, player })
    }
}

/// Whether the request comes from one of our own pages, or from no page at all.
pub fn is_same_origin(headers: &HeaderMap, settings: &Settings) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|text| text.parse::<PublicUrl>().ok()) else {
        return false;
    };
    // A proxy may have ended TLS without saying so, so a page's claim to HTTPS is taken on trust.
    let https = origin.is_https() || is_forwarded_https(headers, settings);
    let ours = [addressed_origin(headers, settings, https), settings.public_url.clone()];
    ours.contains(&Some(origin))
}

/// The base for absolute links in a page.
pub fn site_origin(headers: &HeaderMap, settings: &Settings) -> Option<PublicUrl> {
    settings.public_url.clone().or_else(|| origin_as_addressed(headers, settings))
}

/// What the request calls this server, which a program may make up.
pub fn origin_as_addressed(headers: &HeaderMap, settings: &Settings) -> Option<PublicUrl> {
    addressed_origin(headers, settings, is_forwarded_https(headers, settings))
}

fn addressed_origin(headers: &HeaderMap, settings: &Settings, https: bool) -> Option<PublicUrl> {
    let host = forwarded(headers, settings, "x-forwarded-host").or(text(headers, "host"))?;
    format!("{}://{host}", if https { "https" } else { "http" }).parse().ok()
}

fn is_forwarded_https(headers: &HeaderMap, settings: &Settings) -> bool {
    forwarded(headers, settings, "x-forwarded-proto") == Some("https")
}

fn forwarded<'a>(headers: &'a HeaderMap, settings: &Settings, name: &str) -> Option<&'a str> {
    settings.trust_proxy.then(|| last_entry(headers, name))?
}

/// What the proxy added to a header. Earlier entries are the client's own claims, in any bytes.
fn last_entry<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let line = headers.get_all(name).iter().next_back()?.as_bytes();
    str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok().map(str::trim)
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text(headers, header::AUTHORIZATION.as_str())?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
