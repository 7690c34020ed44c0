//! Links to this server's own tables, which are the only links that the lobby takes.

use std::sync::Arc;

use wild8_room::RoomCode;

use crate::{PublicUrl, Settings, mail::Request, node::Node};

const PATH: &str = "/wild8/play/";
const CODE_LENGTH: usize = 6;

/// The hosts, with their ports, by which one socket knows this server.
///
/// A program can claim any `Host`, and so have any address taken for ours. That is why a page shows
/// an invite as a button to its own origin, and never shows the address.
pub struct OwnHosts(Vec<String>);

/// An invite link that was found in a line.
#[derive(Debug, PartialEq)]
pub struct Invite {
    pub code: RoomCode,
    /// The line with a space in place of the link: all that a page shows of it.
    pub words: String,
}

impl OwnHosts {
    pub fn new(settings: &Settings, addressed: Option<PublicUrl>) -> OwnHosts {
        let lan = settings.lan_url.as_ref().and_then(|url| url.parse().ok());
        let origins = [settings.public_url.clone(), lan, addressed].into_iter().flatten();
        OwnHosts(origins.map(|origin| origin.host().to_owned()).collect())
    }

    /// The first link in `text` to a table, if it is ours. Any other is left among the words.
    pub fn find_invite(&self, text: &str) -> Option<Invite> {
        // Lowering only ASCII keeps every offset.
        let lowered = text.to_ascii_lowercase();
        let (before, after) = lowered.split_once(PATH)?;
        let before = self.0.iter().find_map(|host| without_origin(before, host))?;
        let (code, after) = after.split_at_checked(CODE_LENGTH)?;
        if after.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return None;
        }
        let end = text.len() - after.strip_prefix('/').unwrap_or(after).len();
        let words = format!("{} {}", text.get(..before.len())?, text.get(end..)?);
        Some(Invite { code: code.parse().ok()?, words })
    }
}

/// What comes before `host` and its scheme, unless `host` is only the tail of another address.
fn without_origin<'a>(text: &'a str, host: &str) -> Option<&'a str> {
    let before = text.strip_suffix(host)?;
    let is_tail = before.ends_with(|c: char| c.is_alphanumeric() || ".-_@/\\".contains(c));
    let without_scheme = before.strip_suffix("https://").or(before.strip_suffix("http://"));
    without_scheme.or((!is_tail).then_some(before))
}

/// Whether the lobby's history shows `code` to everyone, so that asking for it is no guess.
pub async fn is_posted(node: &Arc<Node>, code: RoomCode) -> bool {
    node.lobby.clone().ask(|reply| Request::IsPosted(code, reply)).await == Some(Ok(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(text: &str) -> Option<Invite> {
        OwnHosts(vec!["cards.test".into(), "[::1]:8080".into()]).find_invite(text)
    }

    #[test]
    fn a_link_is_read_as_people_paste_it() {
        for (text, words) in [
            ("https://cards.test/wild8/play/K7XQ2M", " "),
            ("HTTP://CARDS.TEST/WILD8/PLAY/k7xq2m/", " "),
            ("Come! cards.test/wild8/play/K7XQ2M.", "Come!  ."),
            ("Here:http://[::1]:8080/wild8/play/K7XQ2M, Zoë", "Here: , Zoë"),
            ("(cards.test/wild8/play/K7XQ2M)", "( )"),
            ("İ来玩https://cards.test/wild8/play/K7XQ2M吧", "İ来玩 吧"),
        ] {
            let code = "K7XQ2M".parse().unwrap();
            assert_eq!(find(text), Some(Invite { code, words: words.into() }), "{text}");
        }
    }

    #[test]
    fn a_look_alike_is_no_invite() {
        for origin in [
            "evil.test",
            "cards.test@evil.test",
            "evil.test@cards.test",
            "cards.test.evil.test",
            "evil.cards.test",
            "evil-cards.test",
            "écards.test",
            "evil.test/cards.test",
            "cards.test:81",
            "ftp://cards.test",
            "",
        ] {
            assert_eq!(find(&format!("{origin}/wild8/play/K7XQ2M")), None, "{origin}");
        }
        for code in ["", "K7XQ2", "K7XQ2MM", "K7XQ20", "K7XQ2é", "K7X Q2M"] {
            assert_eq!(find(&format!("cards.test/wild8/play/{code}")), None, "{code}");
        }
    }
}
