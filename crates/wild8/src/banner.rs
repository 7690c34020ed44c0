//! What a host sees on start: where to play, and a QR code for phones.

use std::{
    io::Write,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use qrcode::{QrCode, render::unicode::Dense1x2};
use wild8_server::Settings;

pub fn print(address: SocketAddr, settings: &Settings, database: &str) {
    let local = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    let local = format!("http://{}", SocketAddr::new(local, address.port()));
    let public = settings.public_url.as_ref().map(ToString::to_string);
    let lines = [
        ("On this computer", Some(local.as_str())),
        ("On your network", settings.lan_url.as_deref()),
        ("For everyone", public.as_deref()),
        ("Games are kept in", Some(database)),
    ];
    let mut banner = format!("Wild8 {} is ready. Ctrl+C stops it.\n\n", env!("CARGO_PKG_VERSION"));
    for (label, value) in lines {
        banner.extend(value.map(|value| format!("  {label:<19}{value}\n")));
    }
    let shared = public.as_ref().or(settings.lan_url.as_ref()).unwrap_or(&local);
    if let Ok(code) = QrCode::new(shared) {
        // Most terminals are dark, so the light modules are the ones to draw.
        let mut picture = code.render::<Dense1x2>();
        picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark);
        banner += &format!("\n{}\n", picture.build());
    }
    // A closed standard output is no reason not to serve.
    std::io::stdout().write_all(banner.as_bytes()).ok();
}
