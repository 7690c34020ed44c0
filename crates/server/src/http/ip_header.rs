//! An address, in the ways that proxies write one.

use std::net::IpAddr;

/// Reads one entry of a header: bare, with a port, in brackets, or as the `for=` of `Forwarded`.
pub fn parse(entry: &str) -> Option<IpAddr> {
    let named = entry.split(';').find_map(|pair| {
        let (name, value) = pair.split_once('=')?;
        name.trim().eq_ignore_ascii_case("for").then_some(value)
    });
    let text = named.unwrap_or(entry).trim().trim_matches('"');
    let bare = |text: &str| text.trim_start_matches('[').trim_end_matches(']').parse().ok();
    bare(text).or_else(|| bare(text.rsplit_once(':')?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_proxies_write_it() {
        let v4 = ["192.0.2.7", "192.0.2.7:4711", "proto=https; For=192.0.2.7;by=203.0.113.1"];
        let v6 = [
            "2001:db8::7",
            "[2001:db8::7]",
            "[2001:DB8::7]:443",
            "2001:db8:0:0:0:0:0:7:443",
            "for=\"[2001:db8::7]:4711\"",
        ];
        for (address, entries) in [("192.0.2.7", &v4[..]), ("2001:db8::7", &v6)] {
            for entry in entries {
                assert_eq!(parse(entry), address.parse().ok(), "{entry}");
            }
        }
        for entry in ["", "unknown", "for=_hidden", "192.0.2", "cards.test:80", "by=192.0.2.7"] {
            assert_eq!(parse(entry), None, "{entry}");
        }
    }
}
