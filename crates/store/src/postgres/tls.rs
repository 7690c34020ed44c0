//! `sslmode` and `sslrootcert`, with libpq's meanings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::OpenError;

const ROOT_FIX: &str =
    "set sslrootcert to a PEM file of the server's certificate authority, or to `system`";

/// Whether to use TLS, and the connector that checks the server when it is used.
pub fn configure(
    sslmode: Option<&str>,
    sslrootcert: Option<&str>,
) -> Result<(SslMode, MakeRustlsConnect), OpenError> {
    let system = sslrootcert == Some("system");
    let sslmode = sslmode.unwrap_or(if system { "verify-full" } else { "prefer" });
    let named = sslrootcert.map(PathBuf::from);
    let (mode, root_file) = match sslmode {
        "disable" => (SslMode::Disable, None),
        "allow" | "prefer" => (SslMode::Prefer, None),
        // Node's driver has this mode, and so platforms' guides name it.
        "no-verify" => (SslMode::Require, None),
        "require" | "verify-ca" | "verify-full" => (SslMode::Require, named.or_else(default_root)),
        _ => {
            let fix = "use disable, prefer, require, verify-ca or verify-full";
            return Err(OpenError::new("the URL's sslmode is unknown", fix));
        }
    };
    let check_name = sslmode == "verify-full";
    let trusted = match root_file {
        // A public authority signs for anyone, so without the name its word proves nothing.
        _ if system && !check_name => {
            return Err(OpenError::new("sslrootcert=system is too weak alone", "use verify-full"));
        }
        _ if system => Some(Trusted::new(rustls_native_certs::load_native_certs().certs)?),
        Some(file) => Some(Trusted::new(read_certificates(&file)?)?),
        None if sslmode.starts_with("verify") => {
            return Err(OpenError::new(format!("sslmode={sslmode} has no one to trust"), ROOT_FIX));
        }
        None => None,
    };

    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but is simple to build")]
    let provider = Arc::new(crypto::ring::default_provider());
    let algorithms = provider.signature_verification_algorithms;
    let mut config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| OpenError::new(error, "use sslmode=disable"))?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier { trusted, check_name, algorithms }))
        .with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok((mode, MakeRustlsConnect::new(config)))
}

fn default_root() -> Option<PathBuf> {
    Some(std::env::home_dir()?.join(".postgresql/root.crt")).filter(|file| file.exists())
}

fn read_certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>, OpenError> {
    CertificateDer::pem_file_iter(file).and_then(Iterator::collect).map_err(|error| {
        OpenError::new(format!("cannot read {}: {error}", file.display()), ROOT_FIX)
    })
}

#[derive(Debug)]
struct Trusted {
    certificates: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
}

impl Trusted {
    fn new(certificates: Vec<CertificateDer<'static>>) -> Result<Self, OpenError> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates.iter().cloned());
        if roots.is_empty() {
            return Err(OpenError::new("sslrootcert holds no certificate", ROOT_FIX));
        }
        Ok(Self { certificates, roots })
    }
}

#[derive(Debug)]
struct Verifier {
    /// `None` encrypts without asking who is at the other end.
    trusted: Option<Trusted>,
    check_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        presented: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(trusted) = &self.trusted else { return Ok(ServerCertVerified::assertion()) };
        let parsed = ParsedCertificate::try_from(presented)?;
        // A self-signed server is trusted by naming its own certificate, which is no valid chain.
        if !trusted.certificates.contains(presented) {
            let (roots, all) = (&trusted.roots, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(&parsed, roots, intermediates, now, all)?;
        }
        if self.check_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
