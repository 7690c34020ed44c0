//! Which of this machine's addresses phones on the Wi-Fi can reach.

use std::net::{Ipv4Addr, SocketAddr};

use getifs::Flags;

/// A VPN may well hold the default route.
const TUNNELS: [&str; 9] =
    ["nordlynx", "ppp", "proton", "tailscale", "tap", "tun", "utun", "wg", "zt"];
/// The networks of containers and virtual machines, unless one holds the default route.
const BRIDGES: [&str; 9] =
    ["br-", "bridge", "docker", "vboxnet", "veth", "virbr", "virtualbox", "vmnet", "vmware"];

struct Candidate {
    interface: String,
    ip: Ipv4Addr,
    has_default_route: bool,
}

/// The address at which other devices on the network reach a server that listens on `address`.
pub fn url(address: SocketAddr) -> Option<String> {
    let ip = match address.ip() {
        ip if ip.is_loopback() => return None,
        ip if ip.is_unspecified() => likeliest(candidates())?.into(),
        ip => ip,
    };
    Some(format!("http://{}", SocketAddr::new(ip, address.port())))
}

/// Reads the system's tables, and connects nowhere.
fn candidates() -> Vec<Candidate> {
    let routed = getifs::best_local_ipv4_addrs().unwrap_or_default();
    let interfaces = getifs::interfaces().unwrap_or_default();
    let running = interfaces.iter().filter(|interface| interface.flags().contains(Flags::RUNNING));
    let addresses = running.flat_map(|interface| {
        let has_default_route = routed.iter().any(|route| route.index() == interface.index());
        interface.ipv4_addrs().unwrap_or_default().into_iter().map(move |network| Candidate {
            interface: interface.name().to_lowercase(),
            ip: network.addr(),
            has_default_route,
        })
    });
    addresses.collect()
}

fn likeliest(candidates: Vec<Candidate>) -> Option<Ipv4Addr> {
    let usable =
        candidates.into_iter().filter(|one| !one.ip.is_loopback() && !one.ip.is_link_local());
    let doubt = |Candidate { interface, ip, has_default_route }: &Candidate| {
        let is_among = |prefixes: &[&str]| prefixes.iter().any(|p| interface.starts_with(p));
        let is_unusual = (!ip.is_private(), ip.octets()[0] != 192);
        (is_among(&TUNNELS), !has_default_route, is_among(&BRIDGES), is_unusual)
    };
    usable.min_by_key(doubt).map(|best| best.ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(interfaces: &[(&str, &str)], default_route: &str) -> Option<String> {
        let candidates = interfaces.iter().map(|&(name, ip)| Candidate {
            interface: name.into(),
            ip: ip.parse().unwrap(),
            has_default_route: name == default_route,
        });
        likeliest(candidates.collect()).map(|ip| ip.to_string())
    }

    #[test]
    fn the_default_route_wins_over_an_adapter_of_any_name() {
        // As Windows names VirtualBox's.
        let virtual_box = ("ethernet 2", "192.168.56.1");
        for real in ["wi-fi", "bridge0"] {
            assert_eq!(pick(&[virtual_box, (real, "10.0.0.7")], real).unwrap(), "10.0.0.7");
        }
    }

    #[test]
    fn the_wifi_wins_over_bridges_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vboxnet0", "192.168.56.1"),
            ("wg0", "192.168.9.2"),
            ("wlan0", "10.0.0.7"),
        ];
        for default_route in ["", "wg0"] {
            assert_eq!(pick(&interfaces, default_route).unwrap(), "10.0.0.7");
        }
        assert_eq!(pick(&[("lo", "127.0.0.1"), ("eth0", "169.254.3.4")], "eth0"), None);
    }
}
