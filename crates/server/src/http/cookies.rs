//! The cookies that hold a browser's token.
//!
//! A browser shares cookies between all the ports of a host, so each port gets one of its own. The
//! plain name, which programs and older nodes know, is set too unless another server holds it.

use axum::{
    http::{HeaderMap, HeaderName, header},
    response::AppendHeaders,
};

use crate::tokens::Tokens;

pub const COOKIE_NAME: &str = "wild8_token";
/// 400 days, the longest that browsers allow. Every visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// Where in one browser our token goes.
pub struct Jar {
    /// As the browser sees it, so every node behind a proxy has the same.
    port: u16,
    is_https: bool,
    plain_name_is_taken: bool,
}

impl Jar {
    pub fn of(headers: &HeaderMap, tokens: &Tokens, port: u16, is_https: bool) -> Jar {
        let is_foreign = |text| Tokens::is_well_formed(text) && tokens.recognise(text).is_none();
        let plain_name_is_taken =
            sent(headers).any(|(port, text)| port.is_none() && is_foreign(text));
        Jar { port, is_https, plain_name_is_taken }
    }

    pub fn filled_with(&self, token: &str) -> AppendHeaders<Vec<(HeaderName, String)>> {
        let secure = if self.is_https { "; Secure" } else { "" };
        let attributes =
            format!("Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}");
        let plain = (!self.plain_name_is_taken).then(|| COOKIE_NAME.to_owned());
        let names = plain.into_iter().chain([format!("{COOKIE_NAME}_{}", self.port)]);
        let set = |name| (header::SET_COOKIE, format!("{name}={token}; {attributes}"));
        AppendHeaders(names.map(set).collect())
    }
}

/// What may be our token, likeliest first. Another port's is ours if the server has moved.
pub fn tokens(headers: &HeaderMap, our_port: u16) -> impl Iterator<Item = &str> {
    let mut found: Vec<_> = sent(headers).collect();
    found.sort_by_key(|&(port, _)| port.map(|port| port != our_port));
    found.into_iter().map(|(_, text)| text)
}

/// Every Wild8's cookies, each with the port in its name. Read as bytes, because another site on
/// this host may have set a cookie that is not ASCII.
fn sent(headers: &HeaderMap) -> impl Iterator<Item = (Option<u16>, &str)> {
    let lines = headers.get_all(header::COOKIE).iter();
    lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';')).filter_map(|pair| {
        let rest = str::from_utf8(pair).ok()?.trim().strip_prefix(COOKIE_NAME)?;
        Some(match rest.split_once('=')? {
            ("", text) => (None, text),
            (suffix, text) => (Some(suffix.strip_prefix('_')?.parse().ok()?), text),
        })
    })
}
