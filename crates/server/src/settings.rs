use std::{fmt, str::FromStr, time::Duration};

use axum::http::{HeaderName, Uri};
use wild8_room::ChatMode;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The base of invite links, when it is not the page's own origin.
    pub public_url: Option<PublicUrl>,
    /// The base of invite links made on a page that was opened as localhost.
    pub lan_url: Option<String>,
    pub bot_delay: Option<Duration>,
    pub rate_limits: bool,
    pub trust_proxy: bool,
    /// The header in which a proxy names the caller's address, ahead of `X-Forwarded-For`.
    pub client_ip_header: Option<HeaderName>,
    pub lobby_chat: bool,
    /// The most that any room or the lobby allows. A room keeps its own choice underneath.
    pub chat: ChatMode,
    pub keep_rooms_for: Duration,
    pub max_live_rooms: usize,
    /// A longer gap between two health checks means that the machine slept or froze, and counts
    /// as downtime. `None` suits a clock that is moved by hand.
    pub longest_stall: Option<Duration>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            public_url: None,
            lan_url: None,
            bot_delay: None,
            rate_limits: true,
            trust_proxy: false,
            client_ip_header: None,
            lobby_chat: true,
            chat: ChatMode::Open,
            keep_rooms_for: Duration::from_secs(7 * 24 * 60 * 60),
            max_live_rooms: 20_000,
            longest_stall: Some(Duration::from_secs(3)),
        }
    }
}

impl Settings {
    pub(crate) fn has_lobby_chat(&self) -> bool {
        self.lobby_chat && self.chat == ChatMode::Open
    }
}

/// An origin as a browser writes it: lower case, with no path and no default port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give an address with no path, such as https://cards.example.com")]
pub struct BadPublicUrl;

impl PublicUrl {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With its port, unless that is the scheme's own.
    pub(crate) fn host(&self) -> &str {
        self.0.split_once("://").map_or("", |(_, host)| host)
    }

    pub(crate) fn port(&self) -> u16 {
        let named = self.host().rsplit_once(':').and_then(|(_, port)| port.parse().ok());
        named.unwrap_or(if self.is_https() { 443 } else { 80 })
    }

    pub(crate) fn is_https(&self) -> bool {
        self.0.starts_with("https:")
    }
}

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let uri: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| BadPublicUrl)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(BadPublicUrl),
        };
        let host = uri.authority().ok_or(BadPublicUrl)?.as_str();
        // This also makes the text safe to put into a page.
        let plain = host.bytes().all(|c| c.is_ascii_alphanumeric() || b".-_:[]".contains(&c));
        if !plain || uri.path() != "/" || uri.query().is_some() {
            return Err(BadPublicUrl);
        }
        Ok(PublicUrl(format!("{scheme}://{}", host.strip_suffix(default_port).unwrap_or(host))))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_reduced_to_its_origin() {
        for (typed, origin) in [
            ("https://Cards.Example.com:443/", "https://cards.example.com"),
            ("http://[::1]:8080", "http://[::1]:8080"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().as_str(), origin);
        }
    }

    #[test]
    fn anything_but_an_origin_is_refused() {
        for typed in ["", "example.com", "ftp://a.test", "http://a.test/x", "http://u@a.test"] {
            assert_eq!(typed.parse::<PublicUrl>(), Err(BadPublicUrl), "{typed}");
        }
    }
}
