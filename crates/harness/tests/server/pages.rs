//! Pages, files and headers, with a stand-in for the built client.

use reqwest::{Method, Response};

use crate::support::*;

async fn server() -> Server {
    let pages = ["index", "wild8", "play", "tv", "no-mercy", "rules", "404"]
        .map(|page| (format!("{page}.html"), format!("{page} at __ORIGIN__")));
    let files = ["assets/app-1a.js", "assets/app-1a.js.br", "assets/app-1a.js.gz", "icon.svg"]
        .map(|name| (name.to_owned(), name.to_owned()));
    let client = pages.into_iter().chain(files).map(|(name, text)| (name, text.into())).collect();
    Server::with(|options| options.client = client).await
}

async fn get(server: &Server, path: &str, header: (&str, &str)) -> Response {
    server.site.request(Method::GET, path).header(header.0, header.1).send().await.unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |value| value.to_str().unwrap())
}

#[tokio::test]
async fn each_address_has_its_page_with_the_origin_filled_in() {
    let server = server().await;
    for (path, status, page) in [
        ("/", 200, "index"),
        ("/wild8", 200, "wild8"),
        ("/wild8/?from=home", 200, "wild8"),
        ("/wild8/play/k7x-q2m", 200, "play"),
        ("/wild8/tv", 200, "tv"),
        ("/wild8/tv/K7XQ2M", 200, "tv"),
        ("/no-mercy", 200, "no-mercy"),
        ("/rules", 200, "rules"),
        ("/wild8/play", 404, "404"),
        ("/play.html", 404, "404"),
        ("/assets/gone.js", 404, "404"),
        ("/assets/..%2Findex.html", 404, "404"),
    ] {
        let response = get(&server, path, ("host", "cards.test:8080")).await;
        assert_eq!(response.status(), status, "{path}");
        assert_eq!(header(&response, "content-type"), "text/html; charset=utf-8");
        assert_eq!(header(&response, "cache-control"), "no-cache");
        assert_eq!(response.text().await.unwrap(), format!("{page} at http://cards.test:8080"));
    }
}

#[tokio::test]
async fn markup_in_the_host_header_does_not_reach_a_page() {
    let server = server().await;
    let response = get(&server, "/", ("host", "a\"><h1>x")).await;
    assert_eq!(response.text().await.unwrap(), "index at ");
}

#[tokio::test]
async fn a_file_comes_in_the_best_encoding_that_is_accepted() {
    let server = server().await;
    for (accepted, encoding, suffix) in [
        ("gzip, deflate, br", "br", ".br"),
        ("gzip", "gzip", ".gz"),
        ("br;q=0, GZIP;q=0.5", "gzip", ".gz"),
        ("identity", "", ""),
    ] {
        let response = get(&server, "/assets/app-1a.js", ("accept-encoding", accepted)).await;
        assert_eq!(header(&response, "content-encoding"), encoding);
        assert_eq!(header(&response, "content-type"), "text/javascript");
        assert_eq!(header(&response, "cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(header(&response, "vary"), "accept-encoding");
        assert_eq!(response.text().await.unwrap(), format!("assets/app-1a.js{suffix}"));
    }
    let icon = get(&server, "/icon.svg", ("accept-encoding", "br")).await;
    assert_eq!(header(&icon, "content-encoding"), "");
    assert_eq!(header(&icon, "cache-control"), "public, max-age=3600");
    let page = get(&server, "/", ("accept-encoding", "gzip, br")).await;
    assert_eq!(header(&page, "content-encoding"), "gzip");
    assert_eq!(page.bytes().await.unwrap()[..2], [0x1f, 0x8b]);
}

#[tokio::test]
async fn every_response_carries_the_security_headers() {
    let server = server().await;
    let (any, foreign) = (("accept", "*/*"), ("origin", "https://other.test"));
    for (path, extra) in
        [("/", any), ("/icon.svg", any), ("/gone", any), ("/api/rooms", any), ("/healthz", foreign)]
    {
        let response = get(&server, path, extra).await;
        let policy = header(&response, "content-security-policy");
        assert!(policy.contains("default-src 'self'") && policy.contains("frame-ancestors 'none'"));
        assert!(!policy.contains("unsafe"), "{policy}");
        assert_eq!(header(&response, "x-content-type-options"), "nosniff");
        assert_eq!(header(&response, "referrer-policy"), "same-origin");
        assert_eq!(header(&response, "access-control-allow-origin"), "");
    }
    let token = server.site.request(Method::POST, "/api/players").send().await.unwrap();
    assert_eq!(header(&token, "cache-control"), "no-store");
}
