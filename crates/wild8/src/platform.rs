//! Where to listen and keep games when no flag says: `PORT`, `DATABASE_URL`, or our defaults.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Error, Result, anyhow};
use wild8_store::{OpenError, Store};

const DEFAULT_PORT: u16 = 8080;

/// A variable without the spaces round it. An empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

pub fn address(given: Option<SocketAddr>) -> Result<SocketAddr> {
    given.map_or_else(|| everywhere_on(variable("PORT").as_deref()), Ok)
}

fn everywhere_on(port: Option<&str>) -> Result<SocketAddr> {
    let number = port.map_or(Ok(DEFAULT_PORT), |text| {
        text.parse().map_err(|_| {
            anyhow!("PORT is {text:?}; set it to a number up to 65535, or give --listen")
        })
    })?;
    Ok((Ipv4Addr::UNSPECIFIED, number).into())
}

pub struct Database {
    pub location: String,
    is_from_platform: bool,
}

impl Database {
    pub fn choose(given: Option<&str>) -> Result<Database> {
        if let Some(typed) = given {
            // A pasted space would start an empty database under a name that looks right.
            let location = if Path::new(typed).exists() { typed } else { typed.trim() };
            return Ok(Database { location: location.to_owned(), is_from_platform: false });
        }
        let file = default_file();
        if let Some(url) = variable("DATABASE_URL") {
            // A developer's shell may hold another project's URL, and the games are in the file.
            match file.as_ref().filter(|file| file.exists() && **file != *url) {
                None => return Ok(Database { location: url, is_from_platform: true }),
                Some(file) => tracing::warn!(
                    "DATABASE_URL is ignored, because games are already kept in {}; \
                     to use it, move that file away or give the URL as --database",
                    file.display()
                ),
            }
        }
        let location = file
            .and_then(|file| file.into_os_string().into_string().ok())
            .context("there is no data folder to keep games in; name a file with --database")?;
        Ok(Database { location, is_from_platform: false })
    }

    pub async fn open_existing(&self) -> Result<Arc<dyn Store>> {
        wild8_store::open_existing(&self.location).await.map_err(|error| self.explain(error))
    }

    /// Says where the location came from, if the host may not know.
    pub fn explain(&self, error: OpenError) -> Error {
        if self.is_from_platform { anyhow!("DATABASE_URL: {error}") } else { error.into() }
    }
}

fn default_file() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "wild8")?.data_local_dir().join("wild8.db"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_platforms_port_is_served_on_every_interface() {
        assert_eq!(everywhere_on(None).unwrap().to_string(), "0.0.0.0:8080");
        assert_eq!(everywhere_on(Some("3000")).unwrap().to_string(), "0.0.0.0:3000");
    }
}
