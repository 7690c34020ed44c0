//! Who is asking, from where, and at which address of ours.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, header, request::Parts},
};
use wild8_room::PlayerId;

use crate::{
    PublicUrl, Settings,
    limits::Address,
    node::Node,
    protocol::{ApiError, Reason},
};

pub const COOKIE_NAME: &str = "wild8_token";
/// 400 days, the longest that browsers allow. Every visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// Anyone, with or without a valid token.
pub struct Visitor {
    pub address: Address,
    pub identity: Option<(String, PlayerId)>,
    over_https: bool,
}

/// A visitor with a valid token.
#[derive(Clone, Copy)]
pub struct Caller {
    pub address: Address,
    pub player: PlayerId,
}

impl Visitor {
    /// The `Set-Cookie` value that gives this visitor `token`.
    pub fn cookie(&self, token: &str) -> String {
        let secure = if self.over_https { "; Secure" } else { "" };
        format!(
            "{COOKIE_NAME}={token}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
        )
    }

    fn of(request: &Parts, node: &Node) -> Visitor {
        let (headers, settings) = (&request.headers, &node.settings);
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let ip = forwarded(headers, settings, "x-forwarded-for").and_then(parse_ip).or(peer);
        // A page knows best: the LAN address stays plain HTTP whatever the public one is.
        let page_is_https = match text(headers, header::ORIGIN.as_str()) {
            Some(origin) => origin.starts_with("https:"),
            None => settings.public_url.as_ref().is_some_and(PublicUrl::is_https),
        };
        let recognise = |token: &str| Some((token.to_owned(), node.tokens.recognise(token)?));
        Visitor {
            address: ip.unwrap_or(Ipv4Addr::UNSPECIFIED.into()).into(),
            identity: match bearer(headers) {
                Some(token) => recognise(token),
                None => cookies(headers).find_map(recognise),
            },
            over_https: page_is_https || is_forwarded_https(headers, settings),
        }
    }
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

/// What a trusted proxy added to a header. Earlier entries are the client's own claims.
fn forwarded<'a>(headers: &'a HeaderMap, settings: &Settings, name: &str) -> Option<&'a str> {
    let last = headers.get_all(name).iter().next_back().filter(|_| settings.trust_proxy)?;
    last.to_str().ok()?.rsplit(',').next().map(str::trim)
}

fn parse_ip(text: &str) -> Option<IpAddr> {
    text.parse().ok().or_else(|| Some(text.parse::<SocketAddr>().ok()?.ip()))
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text(headers, header::AUTHORIZATION.as_str())?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Read as bytes, because another site on this host may have set a cookie that is not ASCII.
fn cookies(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(header::COOKIE).iter();
    lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';')).filter_map(|pair| {
        str::from_utf8(pair).ok()?.trim().strip_prefix(COOKIE_NAME)?.strip_prefix('=')
    })
}
